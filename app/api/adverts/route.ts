import { listAdvertsCall, publishAdvertCall } from '@/lib/adverts/server/calls';
import { publishAdvert } from '@/lib/adverts/server/publish';
import { searchAdverts } from '@/lib/adverts/server/queries';
import { route } from '@/lib/web/route';

export const GET = route(
  listAdvertsCall,
  ({ query: { page, limit, asOf, after, before, ...filters } }) =>
    searchAdverts(filters, { page, limit, asOf, after, before }),
);

export const POST = route(publishAdvertCall, ({ member, body, requestKey }) =>
  publishAdvert(member, body, requestKey),
);
