import { Searches } from '@/lib/alerts/server/model';
import { filtersOf, toStored } from '@/lib/alerts/server/searches';

const BATCH = 1000;

/** Loads saved searches in bulk, with no correction or limit. A member's repeats are dropped. */
export async function importSearches(searches: { userId: string; query: string }[]) {
  for (let at = 0; at < searches.length; at += BATCH) {
    const writes = searches.slice(at, at + BATCH).map((search) => {
      const { userId, query, ...rest } = toStored(search.userId, filtersOf(search.query));
      return {
        updateOne: { filter: { userId, query }, update: { $setOnInsert: rest }, upsert: true },
      };
    });
    await Searches.collection.bulkWrite(writes, { ordered: false });
  }
}
