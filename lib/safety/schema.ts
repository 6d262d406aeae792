import * as z from 'zod';
import * as field from '@/lib/shared/fields';
import { says } from '@/lib/shared/messages';
import { email } from '@/lib/users/schema';
import { EARLIER_MESSAGES, MAX_DETAILS, REPORT_REASONS } from './report';

/** Exactly one of these names what is reported. */
export const reportSubject = z.object({
  advertId: field.optional(z.string()),
  username: field.optional(z.string()),
  reviewId: field.optional(z.string()),
  messageId: field.optional(z.string()).meta({
    description: `A chat message that you received. The operator gets it and the ${EARLIER_MESSAGES} before it`,
  }),
});
export type ReportSubject = z.output<typeof reportSubject>;

/** What article 16 of the Digital Services Act asks a notice to hold. */
export const reportInput = reportSubject.extend({
  reason: z.enum(REPORT_REASONS, says('safety.errors.reasonRequired')),
  details: field.text(MAX_DETAILS, {
    required: 'safety.errors.detailsRequired',
    tooLong: 'safety.errors.detailsTooLong',
  }),
  name: field.text(100, {
    required: 'safety.errors.nameRequired',
    tooLong: 'safety.errors.nameTooLong',
  }),
  email,
  goodFaith: z
    .union([z.boolean(), z.stringbool()], says('safety.errors.goodFaithRequired'))
    .refine(Boolean, says('safety.errors.goodFaithRequired')),
});
export type ReportInput = z.output<typeof reportInput>;
