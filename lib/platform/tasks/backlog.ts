import { tasks, type StoredTask } from './model';
import type { Task } from './task';

export interface Backlog {
  name: string;
  waiting: number;
  /** Since when the oldest has waited. */
  since?: Date;
  /** How many of them failed at their last attempt, other services aside. */
  failing: number;
  error?: string;
  /** How many more another service did not take, and are not due again yet. */
  postponed: number;
}

interface Tally {
  _id: string;
  waiting: number;
  since: Date;
  postponed: number;
  failing: number;
  error: string | null;
}

const HAS_FAILED = { 'failure.at': { $exists: true } };

/** What is due and not done, by queue, for `rastro status` and `/metrics`. */
export async function backlogsOf(known: Task[]): Promise<Backlog[]> {
  const recurring = known.filter(({ everyMs }) => everyMs).map(({ kind }) => kind);
  const now = new Date(Date.now());
  const isDue = { $lte: ['$dueAt', now] };
  const isOurs = { $eq: ['$failure.isOurs', true] };
  const tallies = await tasks()
    .aggregate<Tally>([
      { $match: { $or: [{ dueAt: { $lte: now } }, HAS_FAILED] } },
      // Housekeeping is always due on a site that is stopped, and nobody waits for it.
      { $match: { $or: [{ kind: { $nin: recurring } }, HAS_FAILED] } },
      {
        $group: {
          _id: '$kind',
          waiting: { $sum: { $cond: [isDue, 1, 0] } },
          postponed: { $sum: { $cond: [isDue, 0, 1] } },
          since: { $min: '$dueAt' },
          failing: { $sum: { $cond: [isOurs, 1, 0] } },
          error: {
            $max: { $cond: [isOurs, { $concat: ['$kind', ': ', '$failure.message'] }, null] },
          },
        },
      },
      { $sort: { since: 1 } },
    ])
    .toArray();

  return [...new Set(known.map(({ queue }) => queue))].map((name) => {
    const own = tallies.filter(({ _id }) => known.find(({ kind }) => kind === _id)?.queue === name);
    return {
      name,
      waiting: own.reduce((sum, { waiting }) => sum + waiting, 0),
      since: own.find(({ waiting }) => waiting > 0)?.since,
      failing: own.reduce((sum, { failing }) => sum + failing, 0),
      error: own.find(({ error }) => error)?.error ?? undefined,
      postponed: own.reduce((sum, { postponed }) => sum + postponed, 0),
    };
  });
}

/** The latest failure among the waiting tasks of a kind. */
export async function latestFailureOf(kind: string): Promise<StoredTask['failure']> {
  const failed = { kind, ...HAS_FAILED };
  return (await tasks().findOne(failed, { sort: { 'failure.at': -1 } }))?.failure;
}
