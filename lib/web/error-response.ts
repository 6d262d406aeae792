import { isDatabaseAway } from '@/lib/platform/database';
import { detectLanguage } from '@/lib/platform/language';
import { log } from '@/lib/platform/log';
import { describeRefusal } from '@/lib/platform/translate';
import { isRefusal, Refusal } from '@/lib/shared/errors';
import { OWN_HEADERS } from '@/lib/shared/headers';
import type { Locale } from '@/lib/shared/locales';

export const JSON_HEADERS = {
  'content-type': 'application/json; charset=utf-8',
  'cache-control': 'no-store',
};

export function languageOf({ url, headers }: Request): Locale {
  return detectLanguage({
    query: new URL(url).searchParams,
    cookie: headers.get('cookie'),
    acceptLanguage: headers.get('accept-language'),
  });
}

function toRefusal(error: unknown, request: Request): Refusal {
  if (isRefusal(error)) return error;
  if (isDatabaseAway(error)) {
    return new Refusal('SERVICE_UNAVAILABLE', 'common.errors.databaseAway', {
      retryAfterSeconds: 5,
    });
  }
  log.error({ err: error, requestId: request.headers.get(OWN_HEADERS.requestId) }, 'Call failed');
  return new Refusal('SERVER_ERROR', 'common.errors.server');
}

export function errorResponse(error: unknown, request: Request): Response {
  const refusal = toRefusal(error, request);
  const { retryAfterSeconds } = refusal.details;
  return Response.json(describeRefusal(refusal, languageOf(request)), {
    status: refusal.status,
    headers: {
      ...JSON_HEADERS,
      ...(retryAfterSeconds && { 'retry-after': String(retryAfterSeconds) }),
    },
  });
}
