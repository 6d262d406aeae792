import { listFavoritesCall } from '@/lib/favorites/server/calls';
import { listFavorites } from '@/lib/favorites/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(listFavoritesCall, ({ member, query }) =>
  listFavorites(member._id, query, query.sortDirection),
);
