import { standingCall } from '@/lib/deals/server/calls';
import { requirePublicMember, standingOf } from '@/lib/deals/server/standing';
import { route } from '@/lib/web/route';

export const GET = route(standingCall, async ({ params }) => ({
  user: await standingOf(await requirePublicMember(params.username)),
}));
