import * as z from 'zod';
import { advert } from '@/lib/adverts/schema';
import { shortListQuery } from '@/lib/search/schema';
import { flag, optional } from '@/lib/shared/fields';
import { says } from '@/lib/shared/messages';
import { STATUSES } from '@/lib/adverts/status';

export const deskQuery = shortListQuery.extend({
  status: optional(z.enum(STATUSES, says('desk.errors.statusInvalid'))),
  stale: optional(flag).meta({ description: 'Only those on offer with no change for 30 days' }),
});
export type DeskQuery = z.output<typeof deskQuery>;

export const deskAdvert = advert.extend({
  stats: z.object({ views: z.int(), favorites: z.int(), chats: z.int(), offers: z.int() }),
});
export type DeskAdvert = z.output<typeof deskAdvert>;
