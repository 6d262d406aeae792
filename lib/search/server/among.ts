import { setImmediate as yieldTurn } from 'node:timers/promises';
import { Types } from 'mongoose';
import { offsetOf, pagesOf, type Paging } from '@/lib/shared/paging';
import { satisfiesAll, type Demand } from '../text/clauses';
import { conditionsOf } from './criteria';
import { findByWords, type FoundAdverts } from './interpret';
import { keysOf, listings, type Listable } from './listings';

/**
 * Searches a short list by `q`. Names come first, and otherwise the list keeps its order.
 * `unlisted` are those of its adverts that have no listing, as a paused one has none.
 */
export async function findAmong(
  ids: string[],
  { q, ...paging }: Paging & { q: string },
  unlisted: Listable[] = [],
): Promise<FoundAdverts> {
  const $in = ids.map((id) => new Types.ObjectId(id));
  const keyed: ({ _id: string } & ReturnType<typeof keysOf>)[] = [];
  for (const advert of unlisted) {
    keyed.push({ _id: advert._id, ...keysOf(advert) });
    await yieldTurn();
  }

  async function meeting(demand: Demand): Promise<string[]> {
    const { inName, anywhere } = demand;
    const listed = await listings()
      .find({ $and: [{ _id: { $in } }, ...conditionsOf(demand)] })
      .hint({ _id: 1 })
      .project<{ _id: Types.ObjectId; keys: string[] }>({ keys: 1 })
      .toArray();
    const others = keyed.filter(
      ({ keys, words }) => satisfiesAll(keys, inName) && satisfiesAll(words, anywhere),
    );
    const isByName = new Map(
      [...listed, ...others].map(({ _id, keys }) => [String(_id), satisfiesAll(keys, anywhere)]),
    );
    return [true, false].flatMap((byName) => ids.filter((id) => isByName.get(id) === byName));
  }

  const offset = offsetOf(paging);
  return findByWords(
    { q },
    {},
    {
      has: async (demand) => (await meeting(demand)).length > 0,
      async read(demand) {
        const all = await meeting(demand);
        const count = all.length;
        return { ids: all.slice(offset, offset + paging.limit), count, ...pagesOf(count, paging) };
      },
    },
  );
}
