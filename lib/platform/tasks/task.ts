import type { ClientSession } from 'mongoose';

/** Returned by a task that wants to run again: at once, unless it gives a time. */
export interface Again {
  runAt?: Date;
}

/** All that is needed to enqueue one. */
export interface TaskKind<Payload = unknown> {
  /** Stored with each task, so a new name needs a migration. */
  kind: string;
  /** Where `rastro status` and `/metrics` count it. */
  queue: 'mail' | 'pushes' | 'adverts' | 'deals' | 'imports' | 'erasures' | 'upkeep';
  /** Makes it a recurring task, which the site enqueues by itself. */
  everyMs?: number;
  /** How many of each owner's may run at once. Without it, a process runs one of the kind at a time. */
  parallel?: number;
  /** The new task takes the place of one with its key. Otherwise the waiting one stands. */
  replaces?: true;
  /** Like `replaces`, with a payload made of both. Nothing, when they cancel out. */
  merge?(waiting: Payload, next: Payload): Payload | undefined;
}

/** A process may die between the work and the record of it, so `run` must be harmless to repeat. */
interface Repeatable<Payload> {
  /** Long work should end early once `stopping` is aborted, and ask to run again. */
  run(payload: Payload, stopping: AbortSignal): Promise<Again | void>;
}

/** Takes effect exactly once, as it shares the transaction that removes the task. */
interface Transactional<Payload> {
  runInTransaction(payload: Payload, session: ClientSession): Promise<Again | void>;
}

export type Task<Payload = unknown> = TaskKind<Payload> &
  (Repeatable<Payload> | Transactional<Payload>);

export function defineTask<Payload = void>(task: Task<Payload>): Task<Payload> {
  return task;
}

/** Recurring housekeeping. */
export function upkeep(
  kind: string,
  everyMs: number,
  run: (stopping: AbortSignal) => Promise<Again | void>,
): Task<void> {
  return { kind, queue: 'upkeep', everyMs, run: (_, stopping) => run(stopping) };
}

/** Thrown when another service fails. `details` are logged, so they must name nobody. */
export class RetryLater extends Error {
  override name = 'RetryLater';

  constructor(
    message: string,
    readonly details: object,
    readonly wait: { notBefore?: Date; atMostMs?: number } = {},
  ) {
    super(message);
  }
}
