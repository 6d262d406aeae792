import { advertIdsOf } from '@/lib/adverts/server/queries';
import type { Feature } from '@/lib/platform/feature';
import * as calls from './calls';
import { forgetFavoritesOf } from './commands';
import { Favorites } from './model';
import { favoriteIdsOf, favoritesAmong } from './queries';

export const favoritesFeature: Feature = {
  models: [Favorites],
  calls: Object.values(calls),
  facts: { favorite: favoritesAmong },
  async erase(userId) {
    await Favorites.deleteMany({ userId });
    await forgetFavoritesOf(await advertIdsOf(userId));
  },
  export: async (userId) => ({ favorites: await favoriteIdsOf(userId) }),
};
