import { log } from '@/lib/platform/log';

const TICK_MS = 250;
const CONFIRMED_FOR_MS = 1000;
// Counted in ticks rather than in time, so that a stall of this process is not taken for an outage.
const TICKS_UNTIL_AWAY = 14;
// A page with one failed query still waits for its others, so it ends after the outage does.
const AFTERMATH_MS = 5000;

export interface DatabaseWatch {
  /** Whether a poll that began within the last second has succeeded. */
  isConfirmed(): boolean;
  /** Whether it was lately silent for half the time that makes it away, which can fail a query. */
  hasFaltered(): boolean;
  /** Resolves when a poll next succeeds. */
  nextPoll(): Promise<void>;
  /** The result of `work`, or nothing as soon as the database is away, be it dead or frozen. */
  unlessAway<Result>(work: () => Promise<Result>): Promise<Result | undefined>;
  stop(): void;
}

/** Calls `poll` a few times a second, and takes its silence for an outage. */
export function watchDatabase(poll: () => Promise<void>, tickMs = TICK_MS): DatabaseWatch {
  const awaitingPoll = new Set<() => void>();
  const atWork = new Set<(nothing: undefined) => void>();
  let confirmedAt = -Infinity;
  let falteredAt = -Infinity;
  let silentTicks = 0;
  let polling = false;

  async function ask(): Promise<void> {
    const began = performance.now();
    await poll();
    if (silentTicks >= TICKS_UNTIL_AWAY) log.info('The database is back');
    confirmedAt = began;
    silentTicks = 0;
    awaitingPoll.forEach((resolve) => resolve());
    awaitingPoll.clear();
  }

  function tick(): void {
    if (++silentTicks === TICKS_UNTIL_AWAY) {
      log.error('The database is away');
      atWork.forEach((giveUp) => giveUp(undefined));
      atWork.clear();
    }
    if (silentTicks >= TICKS_UNTIL_AWAY / 2) falteredAt = performance.now();
    if (polling) return;
    polling = true;
    // A failure is silence like any other.
    void ask()
      .catch(() => undefined)
      .finally(() => (polling = false));
  }

  tick();
  const timer = setInterval(tick, tickMs).unref();

  return {
    isConfirmed: () =>
      silentTicks < TICKS_UNTIL_AWAY && performance.now() - confirmedAt < CONFIRMED_FOR_MS,
    hasFaltered: () => performance.now() - falteredAt < AFTERMATH_MS,
    nextPoll: () => new Promise((resolve) => awaitingPoll.add(resolve)),
    unlessAway: (work) =>
      new Promise((resolve, reject) => {
        if (silentTicks >= TICKS_UNTIL_AWAY) return resolve(undefined);
        atWork.add(resolve);
        void work()
          .then(resolve, reject)
          .finally(() => atWork.delete(resolve));
      }),
    stop: () => clearInterval(timer),
  };
}
