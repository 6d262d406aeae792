import * as z from 'zod';
import type { User } from '@/lib/users/schema';

/** A row of the settings table: what a member can switch off, by mail and by push. */
export type NoticeKind = keyof User['notices'];

/** Every kind of notification, with the setting that governs it. */
export const SETTING_OF = {
  'price-drop': 'favorites',
  reserved: 'favorites',
  'available-again': 'favorites',
  sold: 'favorites',
  removed: 'favorites',
  alert: 'alerts',
  deal: 'deals',
  review: 'deals',
  'still-for-sale': 'deals',
} as const satisfies Record<string, NoticeKind>;

export type Kind = keyof typeof SETTING_OF;

export const notification = z.object({
  _id: z.string(),
  kind: z.enum(Object.keys(SETTING_OF) as Kind[]),
  text: z.string().describe("In the caller's language"),
  url: z.string(),
  image: z.string().nullable().describe("A small picture of the advert's first photo"),
  createdAt: z.iso.datetime(),
  seen: z.boolean(),
  advertId: z.string().optional(),
  dealId: z.string().optional(),
});
export type Notification = z.output<typeof notification>;
