import { admitByInvitation } from '@/lib/joining/server/admission';
import { acceptInvitationCall } from '@/lib/joining/server/calls';
import { route } from '@/lib/web/route';

export const POST = route(acceptInvitationCall, async ({ member, body }) => {
  await admitByInvitation(member._id, body.invitation ?? '');
  return { message: 'You are a member.' };
});
