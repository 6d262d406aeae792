import { reviewsCall } from '@/lib/deals/server/calls';
import { listReviewsOf, requirePublicMember } from '@/lib/deals/server/standing';
import { route } from '@/lib/web/route';

export const GET = route(reviewsCall, async ({ params, query }) =>
  listReviewsOf((await requirePublicMember(params.username))._id, query),
);
