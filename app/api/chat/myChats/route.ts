import { listChatsCall } from '@/lib/chat/server/calls';
import { listChats, pageOfChats } from '@/lib/chat/server/list';
import { route } from '@/lib/web/route';

export const GET = route(listChatsCall, async ({ member, query, request }) => {
  const { searchParams } = new URL(request.url);
  const isPaged = searchParams.get('page') || searchParams.get('limit');
  if (!isPaged) return { chats: await listChats(member._id) };
  const { results, totalPages } = await pageOfChats(member._id, query);
  return { chats: results, totalPages };
});
