import * as z from 'zod';
import { says } from '@/lib/shared/messages';
import { BELL_KINDS } from './kinds';

export const notification = z.object({
  _id: z.string(),
  kind: z.enum(BELL_KINDS),
  text: z.string().describe("In the caller's language"),
  url: z.string(),
  image: z.string().nullable().describe("A small picture of the advert's first photo"),
  createdAt: z.iso.datetime(),
  seen: z.boolean(),
  advertId: z.string().optional(),
  dealId: z.string().optional(),
});
export type Notification = z.output<typeof notification>;

/** As a browser gives it: base64url with no padding. Other clients may use plain base64. */
function keyOf(bytes: number): z.ZodType<string, string> {
  const invalid = says('notifications.errors.keysInvalid');
  return z
    .string(invalid)
    .regex(new RegExp(`^[\\w+/-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`), invalid);
}

const endpointInvalid = says('notifications.errors.endpointInvalid');

/** A browser's `PushSubscription`, as JSON. */
export const subscription = z.object({
  endpoint: z.url(endpointInvalid).max(2000, endpointInvalid),
  keys: z.object({ p256dh: keyOf(65), auth: keyOf(16) }, says('notifications.errors.keysInvalid')),
});
export type Subscription = z.output<typeof subscription>;

/** What the service worker shows. Services take 3,993 bytes, and the longest of ours is under half. */
export interface Payload {
  title: string;
  body: string;
  url: string;
  /** A push takes the place of an earlier one with the same tag. */
  tag: string;
}
