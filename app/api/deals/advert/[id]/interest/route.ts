import { interestCall } from '@/lib/deals/server/calls';
import { listInterest } from '@/lib/deals/server/interest';
import { route } from '@/lib/web/route';

export const GET = route(interestCall, async ({ member, params }) => ({
  results: await listInterest(member._id, params.id),
}));
