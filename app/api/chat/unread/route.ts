import { unreadChatsCall } from '@/lib/chat/server/calls';
import { unreadChatIds } from '@/lib/chat/server/chats';
import { route } from '@/lib/web/route';

export const GET = route(unreadChatsCall, async ({ member }) => ({
  unreadChats: await unreadChatIds(member._id),
}));
