import * as z from 'zod';
import { user, userChanges } from '@/lib/users/schema';

/** Needed for a sensitive change once the login is 15 minutes old. */
export const proof = z.object({ currentPassword: z.string().optional() });

export const profileChanges = userChanges.extend(proof.shape);
export type ProfileChanges = z.output<typeof profileChanges>;

export const profile = user.extend({ favorites: z.array(z.string()) });
export type Profile = z.output<typeof profile>;
