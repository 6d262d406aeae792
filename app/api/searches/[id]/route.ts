import { deleteSearchCall } from '@/lib/alerts/server/calls';
import { deleteSearch } from '@/lib/alerts/server/searches';
import { route } from '@/lib/web/route';

export const DELETE = route(deleteSearchCall, async ({ member, params }) => {
  await deleteSearch(member._id, params.id);
  return { message: 'Search deleted.' };
});
