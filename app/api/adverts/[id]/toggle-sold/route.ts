import { toggleSoldCall } from '@/lib/adverts/server/calls';
import { markAdvert } from '@/lib/adverts/server/commands';
import { route } from '@/lib/web/route';

// To a reader, this is one more suffix.
export { GET } from '../route';

export const PATCH = route(toggleSoldCall, async ({ member, params, body }) => ({
  sold: await markAdvert(member._id, params.id, 'sold', body.sold),
}));
