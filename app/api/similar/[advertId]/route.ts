import { requireAdvert } from '@/lib/adverts/server/queries';
import { listSimilarCall } from '@/lib/adverts/server/calls';
import { listSimilar } from '@/lib/adverts/server/similar';
import { route } from '@/lib/web/route';

export const GET = route(listSimilarCall, async ({ params, query }) =>
  listSimilar(await requireAdvert(params.advertId), query),
);
