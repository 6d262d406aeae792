import { advertIdsOf } from '@/lib/adverts/server/queries';
import type { Feature } from '@/lib/platform/feature';
import { untilDone } from '@/lib/platform/jobs';
import * as calls from './calls';
import { Favorites } from './model';
import { announceToFavorites } from './news';
import { favoriteIdsOf, favoritesAmong } from './queries';

export const favoritesFeature: Feature = {
  models: [Favorites],
  calls: Object.values(calls),
  jobs: [{ name: 'announce to favorites', everyMs: 1000, run: untilDone(announceToFavorites) }],
  readerState: { favorite: favoritesAmong },
  async erase(userId) {
    await Favorites.deleteMany({ userId });
    await Favorites.deleteMany({ advertId: { $in: await advertIdsOf(userId) } });
  },
  export: async (userId) => ({ favorites: await favoriteIdsOf(userId) }),
};
