import { countUnseenCall } from '@/lib/alerts/server/calls';
import { countUnseen } from '@/lib/alerts/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(countUnseenCall, async ({ member }) => ({
  unseen: await countUnseen(member._id),
}));
