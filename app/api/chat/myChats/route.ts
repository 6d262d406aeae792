import { listChatsCall } from '@/lib/chat/server/calls';
import { listChats } from '@/lib/chat/server/chats';
import { route } from '@/lib/web/route';

export const GET = route(listChatsCall, async ({ member }) => ({
  chats: await listChats(member._id),
}));
