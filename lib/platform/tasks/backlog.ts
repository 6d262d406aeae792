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
}

interface Tally {
  _id: string;
  waiting: number;
  since: Date;
  failing: number;
  error: string | null;
}

/** What is due and not done, by queue, for `rastro status` and `/metrics`. */
export async function backlogsOf(known: Task[]): Promise<Backlog[]> {
  const recurring = known.filter(({ everyMs }) => everyMs).map(({ kind }) => kind);
  const isOurs = { $eq: ['$failure.isOurs', true] };
  const tallies = await tasks()
    .aggregate<Tally>([
      { $match: { dueAt: { $lte: new Date(Date.now()) } } },
      // Housekeeping is always due on a site that is stopped, and nobody waits for it.
      { $match: { $or: [{ kind: { $nin: recurring } }, { failure: { $exists: true } }] } },
      {
        $group: {
          _id: '$kind',
          waiting: { $sum: 1 },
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
      since: own[0]?.since,
      failing: own.reduce((sum, { failing }) => sum + failing, 0),
      error: own.find(({ error }) => error)?.error ?? undefined,
    };
  });
}

/** The latest failure among the waiting tasks of a kind. */
export async function latestFailureOf(kind: string): Promise<StoredTask['failure']> {
  const failed = { kind, failure: { $exists: true } };
  return (await tasks().findOne(failed, { sort: { 'failure.at': -1 } }))?.failure;
}
