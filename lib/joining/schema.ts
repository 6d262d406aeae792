import * as z from 'zod';
import { integer, optional, text } from '@/lib/shared/fields';
import { says } from '@/lib/shared/messages';

/** Any text will do here: one that is no invitation is refused by the rule on joining. */
export const invitationCode = z
  .string(says('joining.errors.code'))
  .trim()
  .optional()
  .meta({ description: "The code in an invitation's link" });

/** How long a newcomer who must confirm their address has to do so. */
export const UNCONFIRMED_DAYS = 7;

export const INVITATION_DEFAULTS = { uses: 1, days: 14 };

export const invitationInput = z.object({
  uses: integer(1, 10_000, 'joining.errors.uses').default(INVITATION_DEFAULTS.uses),
  days: integer(1, 365, 'joining.errors.days').default(INVITATION_DEFAULTS.days),
  note: optional(text(80, { required: 'joining.errors.note', tooLong: 'joining.errors.note' })),
});
export type InvitationInput = z.output<typeof invitationInput>;

export const invitation = z.object({
  _id: z.string(),
  note: z.string(),
  uses: z.int(),
  usesLeft: z.int(),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
});
export type Invitation = z.output<typeof invitation>;
