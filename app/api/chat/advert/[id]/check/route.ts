import { checkChatCall } from '@/lib/chat/server/calls';
import { findChatAbout } from '@/lib/chat/server/chats';
import { route } from '@/lib/web/route';

export const GET = route(checkChatCall, async ({ member, params }) => {
  const chat = await findChatAbout(member._id, params.id);
  return chat ? { success: true as const, chat } : { success: false as const };
});
