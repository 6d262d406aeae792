import type { ClientSession, QueryFilter, Types } from 'mongoose';
import {
  findAdvertToModerate,
  setAdvertRemoved,
  setAdvertsOfHidden,
} from '@/lib/adverts/server/visibility';
import { endLoginsOf } from '@/lib/auth/server/logins';
import { inTransaction } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { queueMail } from '@/lib/platform/mail/outbox';
import { publicContentChanged } from '@/lib/platform/revision';
import { OperatorError } from '@/lib/shared/errors';
import { objectId } from '@/lib/shared/fields';
import { holdUser, setSuspended } from '@/lib/users/server/accounts';
import { findUserByName, type Account } from '@/lib/users/server/queries';
import { decisionMail, type Measure } from './decision-mail';
import { Decisions, Reports } from './moderation-model';
import { recordExpiry, type Outcome, type StoredDecision, type StoredReport } from './stored';
import { outcomeMail } from './report-mails';

/** Closes the open reports that match, and tells each reporter. */
async function answerReports(
  which: QueryFilter<StoredReport>,
  { outcome, reason }: { outcome: Outcome; reason?: string },
  session: ClientSession,
): Promise<Types.ObjectId[]> {
  const open = { ...which, status: 'open' as const };
  const reports = await Reports.find(open, null, { session }).lean();
  await Reports.updateMany(open, { status: outcome, expiresAt: recordExpiry() }, { session });
  for (const report of reports) await queueMail(outcomeMail(report, outcome, reason), session);
  return reports.map(({ _id }) => _id);
}

async function record<Action extends StoredDecision['action']>(
  facts: Pick<StoredDecision, 'subject' | 'reason' | 'reportIds'> & { action: Action },
  session: ClientSession,
): Promise<StoredDecision & { action: Action }> {
  const decision = { ...facts, _id: orderedId(), createdAt: new Date(), expiresAt: recordExpiry() };
  await Decisions.create([decision], { session });
  return decision;
}

/** The change, its log entry and its mails commit together or not at all. */
async function takeMeasure(
  change: (session: ClientSession) => Promise<{ measure: Measure; member: Account }>,
): Promise<StoredDecision> {
  const decision = await inTransaction(async (session) => {
    const { measure, member } = await change(session);
    await queueMail(decisionMail(measure, member), session);
    return measure;
  });
  await publicContentChanged();
  return decision;
}

export function dismissReport(reportId: string, reason?: string): Promise<StoredDecision> {
  return inTransaction(async (session) => {
    const _id = objectId.safeParse(reportId).data;
    const report = _id && (await Reports.findById(_id, null, { session }).lean());
    if (!report) throw new OperatorError('No report has that id. "rastro reports" lists them.');
    if (report.status !== 'open') {
      throw new OperatorError(`That report is already closed (${report.status}).`);
    }
    const reportIds = await answerReports({ _id }, { outcome: 'dismissed', reason }, session);
    return record(
      { action: 'dismiss-report', subject: report.subject, reason, reportIds },
      session,
    );
  });
}

/** Removes an advert from view, or reinstates it. */
export function moderateAdvert(
  action: 'remove-advert' | 'reinstate-advert',
  advertId: string,
  reason?: string,
): Promise<StoredDecision> {
  const removed = action === 'remove-advert';
  return takeMeasure(async (session) => {
    const found = await findAdvertToModerate(advertId, session);
    const member = found && (await holdUser(found.ownerId, session));
    if (!found || !member) {
      throw new OperatorError('No advert has that id. Its owner may have deleted it.');
    }
    if (found.removed === removed) {
      throw new OperatorError(`That advert is ${removed ? 'already' : 'not'} removed.`);
    }

    const { _id, name, description } = found;
    await setAdvertRemoved(_id, { removed, ownerSuspended: member.suspended }, session);
    const reportIds = removed
      ? await answerReports(
          { 'subject.memberId': member._id, 'subject.advert._id': _id },
          { outcome: 'removed' },
          session,
        )
      : [];
    const advert = { _id, name, description };
    const subject = { memberId: member._id, username: member.username, advert };
    return { member, measure: await record({ action, subject, reason, reportIds }, session) };
  });
}

/** Suspends a member, which hides their adverts and ends their logins, or reinstates them. */
export function moderateMember(
  action: 'suspend-user' | 'reinstate-user',
  username: string,
  reason?: string,
): Promise<StoredDecision> {
  const suspended = action === 'suspend-user';
  return takeMeasure(async (session) => {
    const named = await findUserByName(username);
    const member = named && (await holdUser(named._id, session));
    if (!member) {
      throw new OperatorError('No member has that name. "rastro reports" shows current names.');
    }
    if (member.suspended === suspended) {
      throw new OperatorError(`That member is ${suspended ? 'already' : 'not'} suspended.`);
    }

    await setSuspended(member._id, suspended, session);
    await setAdvertsOfHidden(member._id, suspended, session);
    await endLoginsOf(member._id, { session });
    const reportIds = suspended
      ? await answerReports({ 'subject.memberId': member._id }, { outcome: 'suspended' }, session)
      : [];
    const subject = { memberId: member._id, username: member.username };
    return { member, measure: await record({ action, subject, reason, reportIds }, session) };
  });
}
