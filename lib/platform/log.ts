import pino, { type Logger } from 'pino';
import pretty from 'pino-pretty';
import { singleton } from './singleton';

function createLogger(): Logger {
  if (process.env.NODE_ENV === 'test') return pino({ level: 'silent' }, { write: () => undefined });
  const options = {
    // Driver errors carry the documents they failed on, which may be personal.
    serializers: {
      err: (error: Partial<Error> & { code?: unknown }) => ({
        type: error.name,
        code: error.code,
        message: error.message,
        stack: error.stack,
      }),
    },
  };
  return process.stdout.isTTY
    ? pino(options, pretty({ ignore: 'pid,hostname', singleLine: true, sync: true }))
    : pino(options);
}

/** Readable in a terminal, JSON anywhere else. */
export const log: Logger = singleton('log', createLogger);
