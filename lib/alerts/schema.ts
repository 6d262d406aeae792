import * as z from 'zod';
import type { User } from '@/lib/users/schema';

export const savedSearch = z.object({
  _id: z.string(),
  query: z.string().meta({ description: "A list's query string, such as name=lamp&priceMax=50" }),
});
export type SavedSearch = z.output<typeof savedSearch>;

/** A kind of mail that a member can switch off. */
export type NoticeKind = keyof User['notices'];
