import { findPlace } from '@/lib/places/server/places';
import { duplicatedField } from '@/lib/platform/database';
import type { Job } from '@/lib/platform/jobs';
import { changeCount, hasChanged } from '@/lib/platform/signals/changes';
import { outdatePages } from '@/lib/platform/signals/outdate-pages';
import { estimateListings, tallyShelves } from '@/lib/search/server/shelves';
import { shelfAt, type Tally } from '@/lib/search/shelf';
import { isKind } from '../kinds';
import { RecountSchedule, StockedShelves, type StockedShelf } from './model';

/** With fewer adverts, a page would waste a searcher's visit. */
export const LEAST_ADVERTS = 5;

/** A recount reads every advert, so a pause that grows with their number bounds its CPU share. */
const PAUSE_MS_PER_ADVERT = 2;
const BATCH = 1000;
const TURN = { _id: 'census' };

function isSame(one: Tally, other?: Tally): boolean {
  return one.count === other?.count && one.lowest === other.lowest && one.highest === other.highest;
}

function toStocked(tally: Tally & { _id: string }): StockedShelf {
  const shelf = shelfAt(tally._id);
  return { ...tally, ...shelf, provinceId: findPlace(shelf.placeId ?? '')?.provinceId };
}

/** Counts every shelf, and stores what has changed among those that are stocked. */
export async function recountShelves(stopping?: AbortSignal): Promise<void> {
  const tallies = await tallyShelves(LEAST_ADVERTS, stopping);
  const now = new Map(
    tallies.filter(({ _id }) => isKind(shelfAt(_id).kind)).map((one) => [one._id, one]),
  );
  const stored = await StockedShelves.find({}, { count: 1, lowest: 1, highest: 1 })
    .batchSize(BATCH)
    .lean();
  const before = new Map(stored.map((one) => [one._id, one]));

  const emptied = stored.filter(({ _id }) => !now.has(_id));
  const changed = [...now.values()].filter((one) => !isSame(one, before.get(one._id)));
  for (let at = 0; at < changed.length; at += BATCH) {
    stopping?.throwIfAborted();
    const writes = changed.slice(at, at + BATCH).map((one) => ({
      replaceOne: { filter: { _id: one._id as never }, replacement: toStocked(one), upsert: true },
    }));
    await StockedShelves.collection.bulkWrite(writes, { ordered: false, ignoreUndefined: true });
  }
  if (emptied.length > 0) await StockedShelves.deleteMany({ _id: emptied.map(({ _id }) => _id) });
  if (emptied.length > 0 || now.size !== before.size) await outdatePages('shelves');
}

async function claimTurn(): Promise<boolean> {
  const now = new Date();
  if (await RecountSchedule.exists({ notBefore: { $gt: now } })) return false;
  const notBefore = new Date(now.getTime() + (await estimateListings()) * PAUSE_MS_PER_ADVERT);
  try {
    await RecountSchedule.updateOne(
      { ...TURN, notBefore: { $lte: now } },
      { notBefore },
      { upsert: true },
    );
    return true;
  } catch (error) {
    if (duplicatedField(error)) return false;
    throw error;
  }
}

/** Recounts once a list has changed and the pause is over. */
export function recountJob(): Job {
  let isCurrent = (): boolean => false;
  async function run(stopping: AbortSignal): Promise<void> {
    if (isCurrent() || !(await claimTurn())) return;
    const since = changeCount();
    try {
      await recountShelves(stopping);
      isCurrent = () => !hasChanged(['lists'], since);
    } catch (error) {
      if (!stopping.aborted) throw error;
      // The next process to start takes the turn over.
      await RecountSchedule.deleteOne(TURN);
    }
  }
  return { name: 'recount', everyMs: 2000, run };
}
