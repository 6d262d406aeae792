import type { Types } from 'mongoose';
import {
  keepVisible,
  pageOfAdverts,
  type SearchResults,
  type ShortListQuery,
} from '@/lib/adverts/server/queries';
import { countCeiling, pageCount } from '@/lib/shared/paging';
import { Favorites } from './model';

type Direction = 'asc' | 'desc';

const BATCH = 5000;

/** Advert ids in the order they were marked, without those deleted or hidden since. */
export async function favoriteIdsOf(
  userId: string,
  direction: Direction = 'asc',
  most = Infinity,
): Promise<string[]> {
  const visible: string[] = [];
  for (let last: Types.ObjectId | undefined; visible.length < most;) {
    const limit = Math.min(most, BATCH);
    const rest = last && { _id: direction === 'asc' ? { $gt: last } : { $lt: last } };
    const batch = await Favorites.find({ userId, ...rest }, { advertId: 1 })
      .sort({ _id: direction })
      .limit(limit)
      .lean();
    visible.push(...(await keepVisible(batch.map(({ advertId }) => advertId.toString()))));
    if (batch.length < limit) break;
    last = batch.at(-1)?._id;
  }
  return visible.slice(0, most);
}

/** Reads no further than it must to count the pages. */
export async function listFavorites(
  userId: string,
  paging: ShortListQuery,
  direction: Direction = 'desc',
): Promise<SearchResults> {
  if (paging.q) return pageOfAdverts(await favoriteIdsOf(userId, direction), paging);
  const ids = await favoriteIdsOf(userId, direction, countCeiling(paging));
  return { ...(await pageOfAdverts(ids, paging)), ...pageCount(ids.length, paging) };
}

export async function favoritesAmong(
  userId: string,
  advertIds: string[],
): Promise<Map<string, true>> {
  const found = await Favorites.find({ userId, advertId: { $in: advertIds } }).lean();
  return new Map(found.map(({ advertId }) => [advertId.toString(), true]));
}
