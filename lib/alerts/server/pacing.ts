import { setTimeout as sleep } from 'node:timers/promises';
import { lastPublishedAt } from '@/lib/adverts/server/announcements';
import type { Job } from '@/lib/platform/jobs';

/** While adverts keep coming, a job rests this many times as long as it worked. */
const REST_PER_WORK = 12;
const QUIET_AFTER_MS = 500;
const LOOK_EVERY_MS = 250;

async function advertsKeepComing(): Promise<boolean> {
  const last = await lastPublishedAt();
  return !!last && Math.abs(Date.now() - last.getTime()) < QUIET_AFTER_MS;
}

/**
 * Repeats `step` until it finds nothing to do. It shares the process and the database with
 * requests, so it gives way during a burst of publishing, and catches up at full speed after it.
 */
export function paced(step: () => Promise<boolean>): Job['run'] {
  return async (stopping) => {
    while (!stopping.aborted) {
      const start = performance.now();
      if (!(await step())) return;
      let rest = (performance.now() - start) * REST_PER_WORK;
      for (; rest > 0 && !stopping.aborted && (await advertsKeepComing()); rest -= LOOK_EVERY_MS) {
        await sleep(Math.min(rest, LOOK_EVERY_MS));
      }
    }
  };
}
