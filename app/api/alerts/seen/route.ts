import { markAlertsSeenCall } from '@/lib/alerts/server/calls';
import { markAlertsSeen } from '@/lib/alerts/server/commands';
import { countUnseen } from '@/lib/alerts/server/queries';
import { route } from '@/lib/web/route';

export const POST = route(markAlertsSeenCall, async ({ member, body }) => {
  await markAlertsSeen(member._id, body);
  return { unseen: await countUnseen(member._id) };
});
