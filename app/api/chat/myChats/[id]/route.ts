import { removeChatCall } from '@/lib/chat/server/calls';
import { removeChat } from '@/lib/chat/server/list';
import { route } from '@/lib/web/route';

export const DELETE = route(removeChatCall, async ({ member, params }) => {
  await removeChat(member._id, params.id);
  return { success: true as const };
});
