import { randomUUID } from 'node:crypto';
import type { ClientSession } from 'mongoose';
import { inTransaction, isDatabaseAway } from '../database';
import { log } from '../log';
import { tasks, type StoredTask } from './model';
import { RetryLater, type Again, type Task } from './task';

// A claim is short and renewed while the task runs, so a killed process holds it up only briefly.
const CLAIM_MS = 20_000;
const RENEW_MS = 5000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 10 * 60_000;

const fromNow = (ms: number): Date => new Date(Date.now() + ms);

/** Undoes the work of a task that was replaced, erased or claimed by another process meanwhile. */
class ClaimLost extends Error {}

/** Null if the task has gone, or another process has it. */
export function claim(_id: string): Promise<StoredTask | null> {
  return tasks().findOneAndUpdate(
    { _id, runAt: { $lte: fromNow(0) } },
    { $set: { runAt: fromNow(CLAIM_MS), claim: randomUUID() }, $inc: { attempts: 1 } },
    { returnDocument: 'after' },
  );
}

/** Removes the task, unless it is to run again. False if the claim was lost. */
async function finish(
  { _id, claim, request }: StoredTask,
  again: Date | undefined,
  session?: ClientSession,
): Promise<boolean> {
  if (!again) {
    const unasked = { _id, claim, 'request.id': request.id };
    if ((await tasks().deleteOne(unasked, { session })).deletedCount > 0) return true;
  }
  const runAt = again ?? '$request.runAt';
  const reset = [{ $set: { runAt, dueAt: runAt, attempts: 0 } }, { $unset: ['claim', 'failure'] }];
  return (await tasks().updateOne({ _id, claim }, reset, { session })).matchedCount > 0;
}

async function backOff({ _id, kind, claim, attempts }: StoredTask, error: unknown): Promise<void> {
  const retry = error instanceof RetryLater ? error : undefined;
  if (retry) log.warn({ kind, attempts, ...retry.details }, retry.message);
  else log.error({ err: error, kind, attempts }, 'A task failed and will be tried again');

  const { notBefore, atMostMs = LONGEST_RETRY_MS } = retry?.wait ?? {};
  const soonest = fromNow(Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), atMostMs));
  const runAt = notBefore && notBefore > soonest ? notBefore : soonest;
  const message = error instanceof Error ? error.message.slice(0, 200) : String(error);
  const failure = { at: fromNow(0), message, isOurs: !retry, details: retry?.details };
  await tasks().updateOne(
    { _id, claim },
    // A wait that the other service asked for is no backlog.
    { $set: { runAt, failure, dueAt: notBefore && runAt }, $unset: { claim: true } },
  );
}

async function perform(task: Task, stored: StoredTask, stopping: AbortSignal): Promise<void> {
  const nextRun = (again: Again | void): Date | undefined => {
    if (again) return again.runAt ?? fromNow(0);
    return task.everyMs ? fromNow(task.everyMs) : undefined;
  };
  if ('run' in task) {
    await finish(stored, nextRun(await task.run(stored.payload, { id: stored._id, stopping })));
    return;
  }
  await inTransaction(async (session) => {
    const again = await task.runInTransaction(stored.payload, session);
    if (!(await finish(stored, nextRun(again), session))) throw new ClaimLost();
  });
}

/** Runs a claimed task, and records how it went. Throws only when the database is away. */
export async function attempt(task: Task, stored: StoredTask, stopping: AbortSignal): Promise<void> {
  const { _id, claim } = stored;
  // A missed renewal risks a repeat at worst, which is no reason to stop.
  const renew = (): Promise<unknown> =>
    tasks()
      .updateOne({ _id, claim }, { $set: { runAt: fromNow(CLAIM_MS) } })
      .catch(() => undefined);
  const renewal = setInterval(() => void renew(), RENEW_MS);
  try {
    await perform(task, stored, stopping);
  } catch (error) {
    if (isDatabaseAway(error)) throw error;
    if (!(error instanceof ClaimLost)) await backOff(stored, error);
  } finally {
    clearInterval(renewal);
  }
}
