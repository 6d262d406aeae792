import { log } from '@/lib/platform/log';
import { refusalOf } from './refusals';

const TICK_MS = 500;
// Counted in ticks rather than in time, so that a stall of this process is not taken for an outage.
const TICKS_UNTIL_AWAY = 7;
// Long enough to fail a query.
const TICKS_UNTIL_SILENT = 4;
// A page with one failed query still waits for its others, so it ends after the outage does.
const AFTERMATH_MS = 5000;

export interface DatabaseWatch {
  /** Whether a query that has just failed may have failed for want of the database. */
  wasSilentLately(): boolean;
  nextHeartbeat(): Promise<void>;
  /** The result of `work`, or a 503 as soon as the database is away, be it dead or frozen. */
  unlessAway<Result>(work: () => Promise<Result>): Promise<Result>;
  stop: () => void;
}

/** Takes a few seconds without a heartbeat for an outage. */
export function watchDatabase(nextHeartbeat: () => Promise<void>, tickMs = TICK_MS): DatabaseWatch {
  const underWay = new Set<(refusal: Error) => void>();
  let silentAt = -Infinity;
  let silentTicks = 0;

  function onHeartbeat(): void {
    if (silentTicks >= TICKS_UNTIL_AWAY) log.info('The database is back');
    silentTicks = 0;
  }

  function tick(): void {
    if (silentTicks++ === 0) void nextHeartbeat().then(onHeartbeat);
    if (silentTicks >= TICKS_UNTIL_SILENT) silentAt = performance.now();
    if (silentTicks !== TICKS_UNTIL_AWAY) return;
    log.error('The database is away');
    underWay.forEach((reject) => reject(refusalOf(503)));
    underWay.clear();
  }

  const timer = setInterval(tick, tickMs).unref();

  return {
    wasSilentLately: () => performance.now() - silentAt < AFTERMATH_MS,
    nextHeartbeat,
    unlessAway: (work) =>
      new Promise((resolve, reject) => {
        if (silentTicks >= TICKS_UNTIL_AWAY) return reject(refusalOf(503));
        underWay.add(reject);
        void work()
          .then(resolve, reject)
          .finally(() => underWay.delete(reject));
      }),
    stop: () => clearInterval(timer),
  };
}
