import { setTimeout as sleep } from 'node:timers/promises';
import { isDatabaseAway } from './database';
import { log } from './log';

/**
 * Background work. Every process runs every job and may be killed at any point, so a job either
 * claims its work atomically or is harmless to repeat.
 */
export interface Job {
  name: string;
  everyMs: number;
  /** Long runs should end early once `stopping` is aborted. */
  run: (stopping: AbortSignal) => Promise<unknown>;
}

/** A job's `run` that takes one bounded `step` after another, until one finds nothing to do. */
export function untilDone(step: () => Promise<boolean>): Job['run'] {
  return async (stopping) => {
    while (!stopping.aborted && (await step()));
  };
}

async function repeat(job: Job, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    try {
      await job.run(stopping);
    } catch (error) {
      log[isDatabaseAway(error) ? 'debug' : 'error']({ err: error, job: job.name }, 'Job failed');
    }
    await sleep(job.everyMs, undefined, { signal: stopping }).catch(() => undefined);
  }
}

/** Returns the function that stops the jobs and waits for runs in progress. */
export function startJobs(jobs: Job[]): () => Promise<void> {
  const running = jobs.map((job) => {
    const controller = new AbortController();
    return { controller, ended: repeat(job, controller.signal) };
  });
  return async () => {
    for (const { controller } of running) controller.abort();
    await Promise.all(running.map(({ ended }) => ended));
  };
}
