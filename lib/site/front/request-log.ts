import pino, { type DestinationStream } from 'pino';
import { log } from '@/lib/platform/log';
import { maskToken, type Visit } from './visit';

const BATCH_BYTES = 4096;
const FLUSH_MS = 200;
const MAX_PATH_LENGTH = 200;
const ASSET = /^\/(_next|photos|art)\/|\.(ico|png|svg)$/;

export interface RequestLog {
  write(visit: Visit, method: string | undefined, status: number, began: number): void;
  close(): void;
}

/** One line a request, without its query, its headers or who made it. `output` is for tests. */
export function openRequestLog(output?: DestinationStream): RequestLog {
  // A system call for each line would cost a cached page more than everything else.
  const batches = pino.destination({ sync: true, minLength: BATCH_BYTES });
  const timer = setInterval(() => batches.flush(), FLUSH_MS).unref();
  const batched = process.stdout.isTTY ? log : pino({ level: log.level }, batches);
  const logger = output ? pino({}, output) : batched;

  return {
    write(visit, method, status, began) {
      if (status < 400 && ASSET.test(visit.path)) return;
      const path = maskToken(visit.path).slice(0, MAX_PATH_LENGTH);
      const ms = Math.round(performance.now() - began);
      logger.info({ requestId: visit.id, method, path, status, ms }, 'Request');
    },
    close() {
      clearInterval(timer);
      batches.flush();
    },
  };
}
