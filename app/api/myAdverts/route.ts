import { myAdvertsCall } from '@/lib/adverts/server/calls';
import { listOwnAdverts } from '@/lib/adverts/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(myAdvertsCall, ({ member, query }) => listOwnAdverts(member._id, query));
