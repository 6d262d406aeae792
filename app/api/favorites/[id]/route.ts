import { addFavoriteCall, removeFavoriteCall } from '@/lib/favorites/server/calls';
import { addFavorite, removeFavorite } from '@/lib/favorites/server/commands';
import { route } from '@/lib/web/route';

export const POST = route(addFavoriteCall, async ({ member, params }) => {
  await addFavorite(member._id, params.id);
  return { message: 'Added to favorites.' };
});

export const DELETE = route(removeFavoriteCall, async ({ member, params }) => {
  await removeFavorite(member._id, params.id);
  return { message: 'Removed from favorites.' };
});
