import type { Advert } from '@/lib/adverts/schema';
import { keepVisible, pageOfAdverts } from '@/lib/adverts/server/queries';
import type { Paged, Paging } from '@/lib/shared/paging';
import { Favorites } from './model';

type Direction = 'asc' | 'desc';

/** Advert ids in the order they were marked, without those deleted or hidden since. */
export async function favoriteIdsOf(
  userId: string,
  direction: Direction = 'asc',
): Promise<string[]> {
  const favorites = await Favorites.find({ userId })
    .sort({ _id: direction })
    .hint({ userId: 1, advertId: 1 })
    .lean();
  return keepVisible(favorites.map(({ advertId }) => advertId.toString()));
}

export async function listFavorites(
  userId: string,
  paging: Paging,
  direction: Direction = 'desc',
): Promise<Paged<Advert>> {
  return pageOfAdverts(await favoriteIdsOf(userId, direction), paging);
}

export async function favoritesAmong(
  userId: string,
  advertIds: string[],
): Promise<Map<string, true>> {
  const found = await Favorites.find({ userId, advertId: { $in: advertIds } }).lean();
  return new Map(found.map(({ advertId }) => [advertId.toString(), true]));
}
