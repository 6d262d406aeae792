import { listDealsCall, openDealCall } from '@/lib/deals/server/calls';
import { openDeal } from '@/lib/deals/server/open';
import { listDeals } from '@/lib/deals/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(listDealsCall, ({ member, query: { page, limit, ...filters } }) =>
  listDeals(member._id, filters, { page, limit }),
);

export const POST = route(openDealCall, async ({ member, body, requestKey }) => ({
  deal: await openDeal(member._id, body, requestKey),
}));
