import { reviewDealCall } from '@/lib/deals/server/calls';
import { reviewDeal } from '@/lib/deals/server/reviews';
import { route } from '@/lib/web/route';

export const POST = route(reviewDealCall, async ({ member, params, body }) => ({
  deal: await reviewDeal(member._id, params.id, body),
}));
