import { deleteAdvertCall, getAdvertCall, updateAdvertCall } from '@/lib/adverts/server/calls';
import { deleteAdvert, updateAdvert } from '@/lib/adverts/server/commands';
import { requireAdvert } from '@/lib/adverts/server/queries';
import { forgetFavoritesOf } from '@/lib/favorites/server/commands';
import { route } from '@/lib/web/route';

export const GET = route(getAdvertCall, async ({ params }) => ({
  results: await requireAdvert(params.id),
}));

export const PUT = route(updateAdvertCall, async ({ member, params, body }) => ({
  results: await updateAdvert(member, params.id, body),
}));

export const DELETE = route(deleteAdvertCall, async ({ member, params }) => {
  await deleteAdvert(member._id, params.id);
  await forgetFavoritesOf([params.id]);
  return { message: 'Advert deleted.' };
});
