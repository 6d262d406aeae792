import { sendMessageCall } from '@/lib/chat/server/calls';
import { sendMessage } from '@/lib/chat/server/send';
import { route } from '@/lib/web/route';

export const POST = route(sendMessageCall, async ({ member, params, body }) => ({
  message: await sendMessage(member._id, params.id, body),
}));
