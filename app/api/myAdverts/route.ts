import { myAdvertsCall } from '@/lib/desk/server/calls';
import { listDesk } from '@/lib/desk/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(myAdvertsCall, ({ member, query }) => listDesk(member._id, query));
