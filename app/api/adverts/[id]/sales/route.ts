import { requireAdvert } from '@/lib/adverts/server/queries';
import { recordCounterSale } from '@/lib/deals/server/counter-sales';
import { recordSaleCall } from '@/lib/sales/server/calls';
import { route } from '@/lib/web/route';

// A GET treats this segment as a slug, like any other.
export { GET } from '../route';

export const POST = route(recordSaleCall, async ({ member, params, body, requestKey }) => {
  const own = { ownerId: member._id, advertId: params.id };
  const sale = await recordCounterSale(own, body, requestKey);
  return { sale, advert: await requireAdvert(params.id, member._id) };
});
