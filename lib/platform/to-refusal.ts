import { isRefusal, Refusal } from '@/lib/shared/errors';
import { isDatabaseAway } from './database';
import { log } from './log';

const RETRY_AFTER_SECONDS = 5;

/** What a caller is told of `error`. A fault of ours is logged with `context`, and not shown. */
export function toRefusal(error: unknown, context: object): Refusal {
  if (isRefusal(error)) return error;
  if (isDatabaseAway(error)) {
    return new Refusal('SERVICE_UNAVAILABLE', 'common.errors.databaseAway', {
      retryAfterSeconds: RETRY_AFTER_SECONDS,
    });
  }
  log.error({ err: error, ...context }, 'Call failed');
  return new Refusal('SERVER_ERROR', 'common.errors.server');
}
