import { exportMemberCall } from '@/lib/console/server/calls';
import { exportWithoutChats, requireAccount } from '@/lib/console/server/members';
import { features } from '@/lib/site/features';
import { route } from '@/lib/web/route';

export const GET = route(exportMemberCall, async ({ params, headers }) => {
  const { _id } = await requireAccount(params.id);
  headers.set('content-disposition', `attachment; filename="member-${_id}.json"`);
  return exportWithoutChats(features, _id);
});
