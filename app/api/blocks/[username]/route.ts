import { blockMember, unblockMember } from '@/lib/safety/server/blocks';
import { blockCall, unblockCall } from '@/lib/safety/server/calls';
import { route } from '@/lib/web/route';

export const POST = route(blockCall, async ({ member, params }) => {
  await blockMember(member._id, params.username);
  return { message: 'Member blocked.' };
});

export const DELETE = route(unblockCall, async ({ member, params }) => {
  await unblockMember(member._id, params.username);
  return { message: 'Member unblocked.' };
});
