import { allMyAdvertsCall } from '@/lib/desk/server/calls';
import { listAllInBrief } from '@/lib/desk/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(allMyAdvertsCall, async ({ member, query }) => ({
  results: await listAllInBrief(member._id, query),
}));
