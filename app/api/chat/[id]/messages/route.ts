import { listMessagesCall } from '@/lib/chat/server/calls';
import { listMessages } from '@/lib/chat/server/history';
import { markRead } from '@/lib/chat/server/read';
import { route } from '@/lib/web/route';

export const GET = route(listMessagesCall, async ({ member, params, query }) => {
  const page = await listMessages(member._id, params.id, query);
  const last = page.messages.at(-1);
  if (last && query.markRead !== false) await markRead(member._id, params.id, last._id);
  return page;
});
