import { dealChatCall } from '@/lib/deals/server/calls';
import { openChatOf } from '@/lib/deals/server/chats';
import { route } from '@/lib/web/route';

export const POST = route(dealChatCall, async ({ member, params }) => ({
  chatId: await openChatOf(member._id, params.id),
}));
