import { detectLanguage } from '@/lib/platform/language';
import { toRefusal } from '@/lib/platform/to-refusal';
import { describeRefusal } from '@/lib/platform/translate';
import { OWN_HEADERS } from '@/lib/shared/headers';
import type { Locale } from '@/lib/shared/locales';

export const JSON_HEADERS = {
  'content-type': 'application/json; charset=utf-8',
  'cache-control': 'no-store',
};

export function languageOf({ url, headers }: Request, fallback?: Locale): Locale {
  return detectLanguage(new URL(url).searchParams, Object.fromEntries(headers), fallback);
}

export function errorResponse(error: unknown, request: Request): Response {
  const refusal = toRefusal(error, { requestId: request.headers.get(OWN_HEADERS.requestId) });
  const { retryAfterSeconds } = refusal.details;
  return Response.json(describeRefusal(refusal, languageOf(request)), {
    status: refusal.status,
    headers: {
      ...JSON_HEADERS,
      ...(refusal.status === 401 && { 'www-authenticate': 'Bearer' }),
      ...(retryAfterSeconds && { 'retry-after': String(retryAfterSeconds) }),
    },
  });
}
