import { openChatCall } from '@/lib/chat/server/calls';
import { openChat } from '@/lib/chat/server/chats';
import { route } from '@/lib/web/route';

export const GET = route(openChatCall, async ({ member, params }) => ({
  success: true as const,
  chat: await openChat(member._id, params.id),
}));
