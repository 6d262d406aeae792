import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseAway } from '@/lib/platform/database';
import { log } from '@/lib/platform/log';
import { settings } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import { isRefusal, type ErrorAnswer } from '@/lib/shared/errors';
import type { Locale } from '@/lib/shared/locales';
import type { ErrorKey } from '@/lib/shared/messages';
import { escapeMarkup } from '@/lib/shared/text';
import { allowedMethods } from './allowed-methods';
import { answerOf, type Answer } from './answer';
import { languageOf, type Visit } from './visit';

const RETRY_SECONDS = 5;
// A crawler that ignores `Retry-After` would otherwise be back at once.
const BUSY_DELAY_MS = 500;

const PROBLEMS = {
  400: { status: 400, code: 'VALIDATION_ERROR', key: 'common.errors.invalidValue' },
  404: { status: 404, code: 'NOT_FOUND', key: 'common.errors.notFound' },
  405: { status: 405, code: 'METHOD_NOT_ALLOWED', key: 'common.errors.wrongMethod' },
  500: { status: 500, code: 'SERVER_ERROR', key: 'common.errors.server' },
  503: { status: 503, code: 'SERVICE_UNAVAILABLE', key: 'common.errors.databaseAway' },
  tokenRequired: { status: 401, code: 'UNAUTHORIZED', key: 'operator.errors.tokenRequired' },
  busy: { status: 503, code: 'SERVICE_UNAVAILABLE', key: 'limits.errors.busy' },
  tooManyParameters: {
    status: 400,
    code: 'VALIDATION_ERROR',
    key: 'limits.errors.tooManyParameters',
  },
} satisfies Record<string, { status: number; code: string; key: ErrorKey }>;

type Problem = keyof typeof PROBLEMS;

export function nearestProblem(status: number): Problem {
  if (status in PROBLEMS) return status as Problem;
  return status < 500 ? 400 : 500;
}

/** Stands alone, since neither Next nor the database can be counted on. */
function problemPage(locale: Locale, message: string): string {
  const name = escapeMarkup(settings().SITE_NAME);
  return `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}</title>
<style>
body { margin: 0; background: #f5f3ec; color: #1e2622; font: 1rem/1.5 system-ui, sans-serif }
main { max-width: 30rem; margin: 20vh auto 0; padding: 0 24px }
p { color: #1d4b3c; font: 1.25rem georgia, serif }
h1 { margin: 0 0 32px; font: 1.75rem/1.25 georgia, serif }
a { display: inline-block; padding: 12px 24px; border-radius: 6px; background: #1d4b3c; color: #fff; font-weight: 600; text-decoration: none }
</style>
<main><p>${name}</p><h1>${escapeMarkup(message)}</h1><a href="">${translate(locale, 'common.retry')}</a></main>
</html>`;
}

/** The API's usual JSON for a call, and a small page in the reader's language for the rest. */
export function problem(visit: Visit, kind: Problem): Answer {
  const { status, code, key } = PROBLEMS[kind];
  const locale = languageOf(visit);
  const error: ErrorAnswer = {
    code,
    message: translate('en', key),
    localMessage: translate(locale, key),
  };
  const headers = {
    'content-type': `${visit.isApi ? 'application/json' : 'text/html'}; charset=utf-8`,
    'cache-control': 'no-store',
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
    ...(status === 503 && { 'retry-after': String(RETRY_SECONDS) }),
    ...(status === 405 && { allow: visit.isApi ? allowedMethods(visit.path) : 'GET, HEAD' }),
  };
  const body = visit.isApi ? JSON.stringify(error) : problemPage(locale, error.localMessage);
  return answerOf(status, headers, body);
}

/** The answer to whatever was thrown on a request's way through the front. */
export async function problemOf(visit: Visit, error: unknown): Promise<Answer> {
  if (isDatabaseAway(error)) return problem(visit, 503);
  if (isRefusal(error) && error.key === PROBLEMS.busy.key) {
    await sleep(BUSY_DELAY_MS);
    return problem(visit, 'busy');
  }
  log.error({ err: error, requestId: visit.id }, 'A request failed');
  return problem(visit, 500);
}
