import { log } from '@/lib/platform/log';
import { maskToken, type Visit } from './visit';

const MAX_PATH_LENGTH = 200;
const ASSET = /^\/(_next|photos|art)\/|\.(ico|png|svg)$/;

/** One line a request, without its query, its headers or who made it. */
export function logRequest({ id, method, path }: Visit, status: number, ms: number): void {
  if (status < 400 && ASSET.test(path)) return;
  const shown = maskToken(path).slice(0, MAX_PATH_LENGTH);
  log.info({ requestId: id, method, path: shown, status, ms: Math.round(ms) }, 'Request');
}
