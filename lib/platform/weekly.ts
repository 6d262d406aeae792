import type { Model, QueryFilter, Types } from 'mongoose';
import { DAY_MS } from '@/lib/shared/durations';

const WEEK_MS = 7 * DAY_MS;

export interface Weekly {
  /** How many there are now. */
  total: number;
  /** Oldest first. */
  weeks: number[];
}

/** The boundaries of the latest weeks. The last ends now, so that it is a full week too. */
export function weekBounds(weeks: number): Date[] {
  const now = Date.now();
  return Array.from({ length: weeks + 1 }, (_, at) => new Date(now - (weeks - at) * WEEK_MS));
}

/** Counts the documents, or `only` some, by the week in which `field` lies. */
export async function countByWeek<Stored>(
  model: Model<Stored>,
  field: keyof Stored & string,
  bounds: Date[] | Types.ObjectId[],
  only?: QueryFilter<Stored>,
): Promise<Weekly> {
  const week = { $size: { $filter: { input: bounds, cond: { $lt: ['$$this', `$${field}`] } } } };
  const counted = await model.aggregate<{ _id: number; count: number }>([
    { $match: { ...(only as object), [field]: { $gt: bounds[0] } } },
    { $group: { _id: week, count: { $sum: 1 } } },
  ]);
  return {
    total: await (only ? model.countDocuments(only) : model.estimatedDocumentCount()),
    weeks: bounds.slice(1).map((_, at) => counted.find(({ _id }) => _id === at + 1)?.count ?? 0),
  };
}
