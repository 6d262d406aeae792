import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
  type ECDH,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Payload } from '@/lib/notifications/schema';

const decode = (text: string) => Buffer.from(text, 'base64url');

/** RFC 8292: signed by the key that the browser subscribed with, for this service, for a day at most. */
function isSigned({ headers }: IncomingMessage, origin: string, siteKey: string) {
  const [, signed, signature, k] =
    /^vapid t=(.+)\.([\w-]+), k=([\w-]+)$/.exec(headers.authorization ?? '') ?? [];
  if (k !== siteKey) return false;
  const [x, y] = [1, 33].map((at) => decode(k).toString('base64url', at, at + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const { aud, exp, sub } = JSON.parse(decode(signed!.split('.')[1]!).toString());
  const hoursLeft = (exp - Date.now() / 1000) / 3600;
  return (
    verify(
      'sha256',
      Buffer.from(signed!),
      { key, dsaEncoding: 'ieee-p1363' },
      decode(signature!),
    ) &&
    aud === origin &&
    hoursLeft > 0 &&
    hoursLeft <= 24 &&
    /^(mailto|https):/.test(sub)
  );
}

/** RFC 8291, written out so that it shares no code with the sender. */
function decrypt(body: Buffer, browser: ECDH, auth: Buffer): Payload {
  const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, bytes: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, bytes));
  const [salt, sender] = [body.subarray(0, 16), body.subarray(21, 86)];
  const both = Buffer.concat([Buffer.from('WebPush: info\0'), browser.getPublicKey(), sender]);
  const secret = derive(browser.computeSecret(sender), auth, both, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(body.subarray(-16));
  const padded = Buffer.concat([decipher.update(body.subarray(86, -16)), decipher.final()]);
  return JSON.parse(padded.toString('utf8', 0, padded.lastIndexOf(2)));
}

/** For tests that store a subscription and send nothing. */
export const UNREACHABLE_SUBSCRIPTION = {
  endpoint: 'https://push.invalid/browser',
  keys: { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) },
};

export interface Device {
  subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  /** Every push that was taken for it. */
  received: Payload[];
  requests: number;
  /** Set this to answer in place of the service. */
  answer?: (response: ServerResponse) => void;
}

/** A push service on loopback, which refuses what a real one would. */
export async function startPushService() {
  const handlers = new Map<string, (request: IncomingMessage, response: ServerResponse) => void>();
  const server = createServer((request, response) => {
    const handle = handlers.get(request.url!);
    if (handle) handle(request, response);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  function newDevice(siteKey: string): Device {
    const [path, browser, auth] = [`/${randomUUID()}`, createECDH('prime256v1'), randomBytes(16)];
    const keys = { p256dh: browser.generateKeys('base64url'), auth: auth.toString('base64url') };
    const device: Device = {
      subscription: { endpoint: origin + path, keys },
      received: [],
      requests: 0,
    };
    function statusFor(request: IncomingMessage, body: Buffer) {
      const { ttl, 'content-encoding': encoding } = request.headers;
      if (!isSigned(request, origin, siteKey)) return 403;
      if (!/^\d+$/.test(String(ttl)) || encoding !== 'aes128gcm') return 400;
      if (body.length > 4096) return 413;
      device.received.push(decrypt(body, browser, auth));
      return 201;
    }
    handlers.set(path, (request, response) => {
      device.requests++;
      if (device.answer) return device.answer(response);
      buffer(request).then(
        (body) => response.writeHead(statusFor(request, body)).end(),
        () => response.destroy(),
      );
    });
    return device;
  }

  async function stop() {
    server.closeAllConnections();
    await once(server.close(), 'close');
  }

  return { origin, newDevice, stop };
}

export type PushService = Awaited<ReturnType<typeof startPushService>>;
