import { toggleReservedCall } from '@/lib/adverts/server/calls';
import { markWithDeals } from '@/lib/deals/server/marks';
import { route } from '@/lib/web/route';

// A GET treats this segment as a slug, like any other.
export { GET } from '../route';

export const PATCH = route(toggleReservedCall, async ({ member, params, body }) => ({
  reserved: await markWithDeals({
    ownerId: member._id,
    advertId: params.id,
    flag: 'reserved',
    value: body.reserved,
  }),
}));
