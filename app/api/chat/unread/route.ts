import { unreadChatsCall } from '@/lib/chat/server/calls';
import { countsOf } from '@/lib/site/counts';
import { route } from '@/lib/web/route';

export const GET = route(unreadChatsCall, ({ member }) => countsOf(member._id));
