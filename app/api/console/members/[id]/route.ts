import { eraseMemberCall } from '@/lib/console/server/calls';
import { eraseMember, requireAccount } from '@/lib/console/server/members';
import { features } from '@/lib/site/features';
import { route } from '@/lib/web/route';

export const DELETE = route(eraseMemberCall, async ({ params }) => {
  await eraseMember(features, (await requireAccount(params.id))._id);
  return { message: 'Account erased.' };
});
