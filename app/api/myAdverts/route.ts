import { myAdvertsCall } from '@/lib/adverts/server/calls';
import { listAdvertsOf } from '@/lib/adverts/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(myAdvertsCall, ({ member, query }) => listAdvertsOf(member._id, query));
