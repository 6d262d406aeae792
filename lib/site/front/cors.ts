import type { OutgoingHttpHeaders } from 'node:http';
import { isTrustedOrigin } from '@/lib/platform/origins';
import type { Visit } from './visit';

export const API_METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];

const PREFLIGHT = {
  'access-control-allow-methods': API_METHODS.join(', '),
  'access-control-allow-headers': 'Authorization, Content-Type, Accept-Language, Idempotency-Key',
  'access-control-max-age': '7200',
};

export function isPreflight({ request }: Visit): boolean {
  return request.method === 'OPTIONS' && 'access-control-request-method' in request.headers;
}

/** Nothing, unless the caller's origin is the site's or one of `CORS_ORIGINS`. */
export function corsHeaders(visit: Visit): OutgoingHttpHeaders {
  const { origin } = visit.request.headers;
  if (!isTrustedOrigin(origin)) return {};
  return {
    'access-control-allow-origin': origin,
    'access-control-allow-credentials': 'true',
    'access-control-expose-headers': 'Retry-After, Content-Disposition, X-Request-Id',
    ...(isPreflight(visit) && PREFLIGHT),
  };
}
