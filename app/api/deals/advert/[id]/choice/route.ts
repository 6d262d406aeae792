import { choiceCall } from '@/lib/deals/server/calls';
import { choose } from '@/lib/deals/server/marks';
import { route } from '@/lib/web/route';

export const POST = route(choiceCall, async ({ member, params, body, requestKey }) => ({
  deal: await choose(member._id, params.id, body, requestKey),
}));
