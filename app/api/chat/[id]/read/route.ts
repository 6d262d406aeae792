import { markReadCall } from '@/lib/chat/server/calls';
import { markRead } from '@/lib/chat/server/read';
import { route } from '@/lib/web/route';

export const POST = route(markReadCall, async ({ member, params, body }) => {
  await markRead(member._id, params.id, body.upTo);
  return { success: true as const };
});
