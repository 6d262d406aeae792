import type { IncomingMessage } from 'node:http';
import { isIP, isIPv4 } from 'node:net';
import proxyAddress from 'proxy-addr';
import { settings } from '@/lib/platform/settings';

/** One home or phone has a whole /64, so throttles count it as one address. */
function network(ipv6: string): string {
  const canonical = new URL(`http://[${ipv6.replace(/%.*/, '')}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = canonical.split('::').map((part) => part.match(/\w+/g) ?? []);
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return `${[...head, ...zeros, ...tail].slice(0, 4).join(':')}::/64`;
}

/** Who is calling, as far as throttles care. Only `TRUST_PROXY` proxies are believed. */
export function clientAddress(request: IncomingMessage): string {
  const peer = request.socket.remoteAddress;
  if (!peer) return 'unknown';
  const forwarded = proxyAddress(request, (_, hop) => hop < settings().TRUST_PROXY)
    // Some proxies add the port.
    .replace(/^(?:\[(.+)\]|([\d.]+)):\d+$/, '$1$2');
  const address = (isIP(forwarded) ? forwarded : peer).replace(/^::ffff:(?=\d+\.)/i, '');
  return isIPv4(address) ? address : network(address);
}
