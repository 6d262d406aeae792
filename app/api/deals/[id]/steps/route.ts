import { takeStepCall } from '@/lib/deals/server/calls';
import { stepDeal } from '@/lib/deals/server/steps';
import { route } from '@/lib/web/route';

export const POST = route(takeStepCall, async ({ member, params, body }) => ({
  deal: await stepDeal(member._id, params.id, body),
}));
