import { markAlertsSeen } from '@/lib/alerts/server/commands';
import { markSeenCall } from '@/lib/notifications/server/calls';
import { markSeen } from '@/lib/notifications/server/commands';
import { countUnseen } from '@/lib/notifications/server/queries';
import { route } from '@/lib/web/route';

export const POST = route(markSeenCall, async ({ member, body }) => {
  const advertIds = await markSeen(member._id, body.ids);
  await markAlertsSeen(member._id, { advertIds });
  return { unseen: await countUnseen(member._id) };
});
