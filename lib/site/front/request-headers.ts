import type { IncomingHttpHeaders } from 'node:http';
import { settings } from '@/lib/platform/settings';
import { OWN_HEADERS } from '@/lib/shared/headers';
import { clientAddress } from './client-address';
import type { Visit } from './visit';

/** What the browser's router sends to get a page's data rather than its HTML. */
export const ROUTER_HEADERS = [
  'rsc',
  'next-router-state-tree',
  'next-router-prefetch',
  'next-router-segment-prefetch',
  'next-url',
];

// Next believes these, because it expects them from its own parts or from a hosting platform.
const INTERNAL =
  /^(x-(middleware|next|nextjs(?!.*-request-id$)|invoke|matched|now|prerender|action|forwarded|vercel)-|next-(action|resume)|content-security-policy)/;
const OWN: string[] = Object.values(OWN_HEADERS);

export function isRouterRequest({ request }: Visit): boolean {
  return request.headers.rsc === '1';
}

/** The caller's headers without those that only we or Next may set, and with ours. */
export function trustedHeaders(visit: Visit): IncomingHttpHeaders {
  const isRouter = isRouterRequest(visit);
  const allowed = Object.entries(visit.request.headers).filter(([name]) =>
    ROUTER_HEADERS.includes(name) ? isRouter : !INTERNAL.test(name) && !OWN.includes(name),
  );
  const address = clientAddress(visit.request);
  return {
    ...Object.fromEntries(allowed),
    host: new URL(settings().APP_URL).host,
    'x-forwarded-for': address,
    [OWN_HEADERS.address]: address,
    [OWN_HEADERS.requestId]: visit.id,
  };
}
