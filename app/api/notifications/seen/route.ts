import { markSeenCall } from '@/lib/notifications/server/calls';
import { markBellSeen } from '@/lib/notifications/server/commands';
import { countUnseen } from '@/lib/notifications/server/queries';
import { route } from '@/lib/web/route';

export const POST = route(markSeenCall, async ({ member, body }) => {
  await markBellSeen(member._id, body.ids);
  return { unseen: await countUnseen(member._id) };
});
