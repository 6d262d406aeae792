import { pageOf } from '@/lib/platform/page-of';
import type { Weekly } from '@/lib/platform/weekly';
import type { Paged, Paging } from '@/lib/shared/paging';
import { DECISION_ACTIONS, REPORT_ACTIONS } from '../report';
import { aboutOthersThan, ownAccountOf } from './decider';
import { Decisions, Reports } from './moderation-model';
import { RECORD_MS, type LogEntry, type StoredDecision, type StoredReport } from './stored';

const OPEN = { status: 'open' } as const;

/** Narrows records to those on one member, or on one advert of theirs. */
export interface About {
  memberId?: string;
  advertId?: string;
}

type Reader = Pick<StoredDecision, 'moderator'>;

function filterOf({ memberId, advertId }: About): object {
  return {
    ...(memberId && { 'subject.memberId': memberId }),
    ...(advertId && { 'subject.advert._id': advertId }),
  };
}

export async function countOpenReports({ moderator }: Reader = {}): Promise<number> {
  return Reports.countDocuments({ ...OPEN, ...(await aboutOthersThan(moderator)) });
}

/** Oldest first, as they should be answered. */
export async function pageOfOpenReports(
  { moderator }: Reader,
  paging: Paging,
  about: About = {},
): Promise<Paged<StoredReport>> {
  const filter = { ...OPEN, ...filterOf(about), ...(await aboutOthersThan(moderator)) };
  return pageOf(Reports, filter, paging, 1);
}

export async function pageOfClosedReports(
  { moderator }: Reader,
  paging: Paging,
): Promise<Paged<StoredReport>> {
  const readable = await aboutOthersThan(moderator);
  return pageOf(Reports, { status: { $ne: 'open' }, ...readable }, paging, -1);
}

/** A moderator reads no change of rules, export or erasure, nor what became of reports on them. */
async function readableBy({ moderator }: Reader): Promise<object> {
  if (!moderator) return {};
  const own = await ownAccountOf(moderator);
  const onOwnReports = { 'subject.memberId': own, action: { $in: REPORT_ACTIONS } };
  return { action: { $in: DECISION_ACTIONS }, ...(own && { $nor: [onOwnReports] }) };
}

export async function pageOfDecisions(
  reader: Reader,
  paging: Paging,
  about: About = {},
): Promise<Paged<LogEntry>> {
  return pageOf(Decisions, { ...filterOf(about), ...(await readableBy(reader)) }, paging, -1);
}

export interface Records {
  reports: StoredReport[];
  decisions: LogEntry[];
}

/** The report or decision that a mail's reference names, with the decisions that followed from it. */
export async function findRecords(reader: Reader, reference: string): Promise<Records> {
  const readable = await readableBy(reader);
  const named = { $or: [{ _id: reference }, { reportIds: reference }], ...readable };
  const [reports, first] = await Promise.all([
    Reports.find({ _id: reference, ...(await aboutOthersThan(reader.moderator)) }).lean(),
    Decisions.find(named).lean<StoredDecision[]>(),
  ]);
  const ids = first.flatMap(({ _id, reverses, reversedBy }) =>
    [_id, reverses ?? [], reversedBy ?? []].flat(),
  );
  return {
    reports,
    decisions: await Decisions.find({ _id: { $in: ids } })
      .sort({ _id: -1 })
      .lean(),
  };
}

/** The ids of adverts that were decided on, by name. Search no longer knows those that are hidden. */
export async function advertsDecidedOn(name: RegExp): Promise<string[]> {
  return (await Decisions.distinct('subject.advert._id', { 'subject.advert.name': name })).map(
    String,
  );
}

/** How many were open at the end of each week. Short of a reversal, a report's expiry counts from its closing. */
export async function openReportsByWeek(bounds: Date[]): Promise<Weekly> {
  const openAt = (moment: Date): Promise<number> =>
    Reports.countDocuments({
      createdAt: { $lte: moment },
      $or: [
        OPEN,
        { closedAt: { $gt: moment } },
        {
          closedAt: { $exists: false },
          expiresAt: { $gt: new Date(moment.getTime() + RECORD_MS) },
        },
      ],
    });
  return { total: await countOpenReports(), weeks: await Promise.all(bounds.slice(1).map(openAt)) };
}
