import { pageOf } from '@/lib/platform/page-of';
import type { Weekly } from '@/lib/platform/weekly';
import type { Paged, Paging } from '@/lib/shared/paging';
import { Decisions, Reports } from './moderation-model';
import { RECORD_MS, type LogEntry, type StoredReport } from './stored';

const OPEN = { status: 'open' } as const;

/** Narrows records to those on one member, or on one advert of theirs. */
export interface About {
  memberId?: string;
  advertId?: string;
}

function filterOf({ memberId, advertId }: About): object {
  return {
    ...(memberId && { 'subject.memberId': memberId }),
    ...(advertId && { 'subject.advert._id': advertId }),
  };
}

export function countOpenReports(): Promise<number> {
  return Reports.countDocuments(OPEN);
}

/** Oldest first, as they should be answered. */
export function pageOfOpenReports(paging: Paging, about: About = {}): Promise<Paged<StoredReport>> {
  return pageOf(Reports, { ...OPEN, ...filterOf(about) }, paging, 1);
}

export function pageOfClosedReports(paging: Paging): Promise<Paged<StoredReport>> {
  return pageOf(Reports, { status: { $ne: 'open' } }, paging, -1);
}

export function pageOfDecisions(paging: Paging, about: About = {}): Promise<Paged<LogEntry>> {
  return pageOf(Decisions, filterOf(about), paging, -1);
}

/** The ids of adverts that were decided on, by name. Search no longer knows those that are hidden. */
export async function advertsDecidedOn(name: RegExp): Promise<string[]> {
  return (await Decisions.distinct('subject.advert._id', { 'subject.advert.name': name })).map(
    String,
  );
}

/** How many were open at the end of each week. A report's expiry counts from its closing. */
export async function openReportsByWeek(bounds: Date[]): Promise<Weekly> {
  const openAt = (moment: Date): Promise<number> =>
    Reports.countDocuments({
      createdAt: { $lte: moment },
      $or: [OPEN, { expiresAt: { $gt: new Date(moment.getTime() + RECORD_MS) } }],
    });
  return { total: await countOpenReports(), weeks: await Promise.all(bounds.slice(1).map(openAt)) };
}
