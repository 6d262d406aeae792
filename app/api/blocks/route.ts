import { listBlocked } from '@/lib/safety/server/blocks';
import { listBlocksCall } from '@/lib/safety/server/calls';
import { route } from '@/lib/web/route';

export const GET = route(listBlocksCall, async ({ member }) => ({
  results: await listBlocked(member._id),
}));
