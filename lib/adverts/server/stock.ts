import type { Advert } from '../schema';
import { Adverts } from './model';
import { toOwnAdvert, withOwners } from './present';

/** All of a member's adverts, oldest first, those that the operator has removed too. */
export async function listStock(ownerId: string): Promise<(Advert & { isRemoved: boolean })[]> {
  const stored = [];
  // In small batches, so that reading 2,000 keeps no request waiting.
  const cursor = Adverts.find({ ownerId }).sort({ _id: 1 }).lean().cursor({ batchSize: 200 });
  for await (const advert of cursor) stored.push(advert);
  const removed = new Set(stored.flatMap(({ _id, hidden }) => (hidden ? _id.toString() : [])));
  const adverts = await withOwners(stored, toOwnAdvert);
  return adverts.map((advert) => ({ ...advert, isRemoved: removed.has(advert._id) }));
}
