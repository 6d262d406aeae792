import { toggleReservedCall } from '@/lib/adverts/server/calls';
import { markAdvert } from '@/lib/adverts/server/commands';
import { inTransaction } from '@/lib/platform/database';
import { route } from '@/lib/web/route';

// To a reader, this is one more suffix.
export { GET } from '../route';

export const PATCH = route(toggleReservedCall, async ({ member, params, body }) => {
  const mark = {
    ownerId: member._id,
    advertId: params.id,
    flag: 'reserved',
    value: body.reserved,
  } as const;
  return { reserved: await inTransaction((session) => markAdvert(mark, session)) };
});
