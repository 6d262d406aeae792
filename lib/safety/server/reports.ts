import { inTransaction } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { log } from '@/lib/platform/log';
import { queueMail } from '@/lib/platform/mail/outbox';
import { settings } from '@/lib/platform/settings';
import { invalidField, Refusal } from '@/lib/shared/errors';
import { FALLBACK_LOCALE, type Locale } from '@/lib/shared/locales';
import { findUserByEmail } from '@/lib/users/server/queries';
import type { ReportInput, ReportSubject } from '../schema';
import { Reports } from './moderation-model';
import { recordExpiry, type StoredReport, type Subject } from './stored';
import { operatorMail, receiptMail } from './report-mails';

/** No setting names the operator's language, but their own account does, if they have one. */
async function findOperator(): Promise<{ email: string; locale: Locale } | null> {
  const email = settings().OPERATOR_EMAIL;
  if (!email) return null;
  return { email, locale: (await findUserByEmail(email))?.language ?? FALLBACK_LOCALE };
}

/**
 * Stores a report together with its two mails, and returns its reference. `findSubject` is handed
 * in because reviews belong to a later feature.
 */
export async function fileReport(
  input: ReportInput,
  sender: { locale: Locale; userId?: string },
  findSubject: (asked: ReportSubject) => Promise<Subject | null>,
): Promise<string> {
  if ([input.advertId, input.username, input.reviewId].filter(Boolean).length !== 1) {
    throw invalidField(
      'advertId',
      `safety.errors.${input.reviewId ? 'reviewAlone' : 'oneSubject'}`,
    );
  }
  const subject = await findSubject(input);
  if (!subject) throw new Refusal('NOT_FOUND', 'safety.errors.subjectGone');

  const report: StoredReport = {
    _id: orderedId(),
    subject,
    reason: input.reason,
    details: input.details,
    reporter: { name: input.name.replace(/\s+/g, ' '), email: input.email, ...sender },
    status: 'open',
    createdAt: new Date(),
    expiresAt: recordExpiry(),
  };
  const operator = await findOperator();
  await inTransaction(async (session) => {
    await Reports.create([report], { session });
    await queueMail(receiptMail(report), session);
    if (operator) await queueMail(operatorMail(report, operator), session);
  });

  const reference = report._id.toString();
  if (!operator) {
    log.warn(
      { report: reference },
      'A report arrived. Run "rastro console" or "rastro reports", and set OPERATOR_EMAIL',
    );
  }
  return reference;
}
