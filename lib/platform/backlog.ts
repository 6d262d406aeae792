import type { Model, QueryFilter } from 'mongoose';

export interface Backlog {
  name: string;
  waiting: number;
  /** Since when the oldest has waited. */
  since?: Date;
}

/**
 * Measures a queue for `rastro status` and `/metrics`. `field` holds a date or an id that says
 * since when a document has waited, and one that lies in the future is not waiting yet.
 */
export async function backlogOf<Stored>(
  name: string,
  model: Model<Stored>,
  field: keyof Stored & string,
  filter: QueryFilter<Stored> = field === '_id' ? {} : { [field]: { $lte: new Date() } },
): Promise<Backlog> {
  const [found] = await model.aggregate<{ waiting: number; since: Date | null }>([
    { $match: filter },
    { $group: { _id: null, waiting: { $sum: 1 }, since: { $min: { $toDate: `$${field}` } } } },
  ]);
  return { name, waiting: found?.waiting ?? 0, since: found?.since ?? undefined };
}
