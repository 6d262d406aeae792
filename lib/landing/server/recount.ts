import { findPlace } from '@/lib/places/server/places';
import { outdatePages } from '@/lib/platform/signals/outdate-pages';
import { EVERYTHING, subscribe } from '@/lib/platform/signals/signals';
import { enqueue } from '@/lib/platform/tasks/enqueue';
import { defineTask } from '@/lib/platform/tasks/task';
import { estimateListings, tallyShelves } from '@/lib/search/server/shelves';
import { shelfAt, type Tally } from '@/lib/search/shelf';
import { log } from '@/lib/platform/log';
import { isKind } from '../kinds';
import { StockedShelves, type StockedShelf } from './model';

/** With fewer adverts, a page would waste a searcher's visit. */
export const LEAST_ADVERTS = 5;

/** A recount reads every advert, so a pause that grows with their number bounds its CPU share. */
const PAUSE_MS_PER_ADVERT = 2;
const BATCH = 1000;
const BURST_MS = 2000;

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

export const recount = defineTask({
  kind: 'recount-shelves',
  queue: 'upkeep',
  async run(_, stopping) {
    try {
      await recountShelves(stopping);
    } catch (error) {
      if (stopping.aborted) return {};
      throw error;
    }
  },
});

export async function requestRecount(): Promise<void> {
  // A site that has just been filled in bulk gets its first count at once.
  const pause = (await StockedShelves.exists({}))
    ? (await estimateListings()) * PAUSE_MS_PER_ADVERT
    : 0;
  await enqueue(recount, undefined, { key: 'next', runAt: new Date(Date.now() + pause) });
}

/** Asks once for a burst of changes. Returns how to stop. */
export function recountWhenListsChange(): () => void {
  let timer: NodeJS.Timeout | undefined;
  function request(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      requestRecount().catch((error: unknown) =>
        log.debug({ err: error }, 'No recount was queued'),
      );
    }, BURST_MS).unref();
  }
  request();
  return subscribe(({ subjects }) => {
    if (subjects.includes('lists') || subjects.includes(EVERYTHING)) request();
  });
}
