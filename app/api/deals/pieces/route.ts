import { piecesCall } from '@/lib/deals/server/calls';
import { piecesOnOffer } from '@/lib/deals/server/pieces';
import { route } from '@/lib/web/route';

export const GET = route(piecesCall, async ({ query }) => ({
  results: await piecesOnOffer(query.advertIds),
}));
