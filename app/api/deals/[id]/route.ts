import { getDealCall } from '@/lib/deals/server/calls';
import { requireDeal } from '@/lib/deals/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(getDealCall, async ({ member, params }) => ({
  deal: await requireDeal(member._id, params.id),
}));
