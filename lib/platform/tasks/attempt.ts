import { randomUUID } from 'node:crypto';
import type { ClientSession } from 'mongoose';
import { inTransaction, isDatabaseAway } from '../database';
import { log } from '../log';
import { tasks, type StoredTask } from './model';
import { RetryLater, type Again, type Task } from './task';

// A claim is short and renewed while the task runs, so a killed process holds it up only briefly.
const CLAIM_MS = 20_000;
const RENEW_MS = 5000;
// A transaction locks its task, so this claim need only last until it has begun.
const BRIEF_CLAIM_MS = 3000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 10 * 60_000;
// A process that ends once or twice during a task has probably done so for another reason.
const ATTEMPTS_BEFORE_BLAME = 3;

/** `wasCutShort` means that its last attempt neither finished nor failed. */
type ClaimedTask = StoredTask & { wasCutShort: boolean };

const fromNow = (ms: number): Date => new Date(Date.now() + ms);

/** Null if the task has gone, or another process has it. */
export async function claim(task: Task, _id: string): Promise<ClaimedTask | null> {
  const $set = { runAt: fromNow('run' in task ? CLAIM_MS : BRIEF_CLAIM_MS), claim: randomUUID() };
  const before = await tasks().findOneAndUpdate(
    { _id, runAt: { $lte: fromNow(0) } },
    { $set, $inc: { attempts: 1 } },
  );
  return (
    before && { ...before, ...$set, attempts: before.attempts + 1, wasCutShort: !!before.claim }
  );
}

/** Removes the task, unless it is to run again. Does nothing once the claim is lost. */
async function finish(
  { everyMs }: Task,
  { _id, claim, request }: StoredTask,
  outcome: Again | void,
  session?: ClientSession,
): Promise<void> {
  const next = everyMs ? fromNow(everyMs) : undefined;
  const again = outcome ? (outcome.runAt ?? fromNow(0)) : next;
  if (!again) {
    const unasked = { _id, claim, 'request.id': request.id };
    if ((await tasks().deleteOne(unasked, { session })).deletedCount > 0) return;
  }
  const runAt = again ?? '$request.runAt';
  const reset = [{ $set: { runAt, dueAt: runAt, attempts: 0 } }, { $unset: ['claim', 'failure'] }];
  await tasks().updateOne({ _id, claim }, reset, { session });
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

async function whileClaimed<Result>(
  { _id, claim }: StoredTask,
  work: Promise<Result>,
): Promise<Result> {
  // A missed renewal risks a repeat at worst, which is no reason to stop.
  const renew = (): Promise<unknown> =>
    tasks()
      .updateOne({ _id, claim }, { $set: { runAt: fromNow(CLAIM_MS) } })
      .catch(() => undefined);
  const renewal = setInterval(() => void renew(), RENEW_MS);
  return work.finally(() => clearInterval(renewal));
}

async function perform(task: Task, stored: StoredTask, stopping: AbortSignal): Promise<void> {
  const { _id, claim, payload } = stored;
  if ('run' in task)
    return finish(task, stored, await whileClaimed(stored, task.run(payload, stopping)));
  await inTransaction(async (session) => {
    const locked = await tasks().updateOne({ _id, claim }, { $inc: { attempts: 1 } }, { session });
    if (locked.matchedCount === 0) return;
    await finish(task, stored, await task.runInTransaction(payload, session), session);
  });
}

/** Runs a claimed task, and records how it went. Throws only when the database is away. */
export async function attempt(
  task: Task,
  stored: ClaimedTask,
  stopping: AbortSignal,
): Promise<void> {
  if (stored.wasCutShort && stored.attempts > ATTEMPTS_BEFORE_BLAME)
    return backOff(stored, new Error('The process ended, or lost the database, while it ran.'));
  try {
    await perform(task, stored, stopping);
  } catch (error) {
    if (isDatabaseAway(error)) throw error;
    await backOff(stored, error);
  }
}
