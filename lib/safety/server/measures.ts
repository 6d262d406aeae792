import type { ClientSession, QueryFilter, Types } from 'mongoose';
import { inTransaction } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { queueMail } from '@/lib/platform/mail/outbox';
import { outdatePages } from '@/lib/platform/signals/outdate-pages';
import { Refusal } from '@/lib/shared/errors';
import type { Account } from '@/lib/users/server/queries';
import { REVERSES } from '../report';
import { currentModerator, ownAccountOf } from './decider';
import { decisionMail, type Measure } from './decision-mail';
import { Decisions, Reports } from './moderation-model';
import { outcomeMail } from './report-mails';
import { markReversed, reverseReports } from './reversals';
import { recordExpiry, type Outcome, type StoredDecision, type StoredReport } from './stored';
import { linksToTerms } from './terms';

/** Closes the open reports that match, and tells each reporter. */
export async function answerReports(
  which: QueryFilter<StoredReport>,
  { outcome, reason }: { outcome: Outcome; reason?: string },
  session: ClientSession,
): Promise<Types.ObjectId[]> {
  const open = { ...which, status: 'open' as const };
  const reports = await Reports.find(open, null, { session }).lean();
  await Reports.updateMany(open, { status: outcome, expiresAt: recordExpiry() }, { session });
  for (const report of reports) {
    const terms = await linksToTerms(report.reporter.locale, session);
    await queueMail(outcomeMail(report, { outcome, reason, terms }), session);
  }
  return reports.map(({ _id }) => _id);
}

export async function record<Action extends StoredDecision['action']>(
  facts: Pick<StoredDecision, 'subject' | 'reason' | 'reportIds' | 'wasHeld'> & {
    action: Action;
  },
  session: ClientSession,
): Promise<StoredDecision & { action: Action }> {
  const moderator = currentModerator();
  const clears = facts.action === 'dismiss-report' || facts.action in REVERSES;
  if (clears && facts.subject.memberId === (await ownAccountOf(moderator)))
    throw new Refusal('FORBIDDEN', 'moderators.errors.ownAccount');
  const dates = { createdAt: new Date(), expiresAt: recordExpiry() };
  const decision = { ...facts, ...dates, _id: orderedId(), moderator };
  await Decisions.create([decision], { session });
  return decision;
}

/** The change, its log entry and its mails commit together or not at all. */
export async function takeMeasure(
  change: (session: ClientSession) => Promise<{ measure: Measure; member: Account }>,
): Promise<StoredDecision> {
  const decision = await inTransaction(async (session) => {
    const { measure, member } = await change(session);
    const terms = await linksToTerms(member.language, session);
    await queueMail(decisionMail(measure, member, terms), session);
    const reversed = await markReversed(measure, session);
    if (reversed) await reverseReports(reversed, session);
    return { ...measure, reverses: reversed?._id };
  });
  await outdatePages();
  return decision;
}
