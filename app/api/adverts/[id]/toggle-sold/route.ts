import { toggleSoldCall } from '@/lib/adverts/server/calls';
import { markAdvert } from '@/lib/adverts/server/commands';
import { inTransaction } from '@/lib/platform/database';
import { route } from '@/lib/web/route';

// To a reader, this is one more suffix.
export { GET } from '../route';

export const PATCH = route(toggleSoldCall, async ({ member, params, body }) => {
  const mark = {
    ownerId: member._id,
    advertId: params.id,
    flag: 'sold',
    value: body.sold,
  } as const;
  return { sold: await inTransaction((session) => markAdvert(mark, session)) };
});
