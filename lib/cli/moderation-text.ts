import type { InspectedAdvert } from '@/lib/adverts/server/for-operator';
import type { Preview } from '@/lib/deals/consequences';
import type { LogEntry, RuleChange, Subject } from '@/lib/safety/server/stored';
import type { ListedReport } from '@/lib/safety/server/records';
import { urlOf } from '@/lib/safety/server/subjects';
import { formatMinute } from '@/lib/shared/dates';

const LABEL_WIDTH = 9;

const DONE: Record<LogEntry['action'], string> = {
  'dismiss-report': 'Report dismissed',
  'approve-advert': 'Advert approved',
  'remove-advert': 'Advert removed',
  'reinstate-advert': 'Advert reinstated',
  'remove-review': 'Review removed',
  'reinstate-review': 'Review reinstated',
  'suspend-user': 'Member suspended',
  'reinstate-user': 'Member reinstated',
  'remove-shop': 'Shop removed',
  'reinstate-shop': 'Shop reinstated',
  'reopen-report': 'Report reopened',
  'export-user': 'Data exported',
  'erase-user': 'Account erased',
  'change-rules': 'Rules changed',
};

/** Escapes whatever could move the cursor, recolour the terminal or reorder a line. */
function escapeForTerminal(line: string): string {
  return line.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Further lines are marked, so that nobody's text can pose as another row. */
function row(label: string, text: string | undefined): string[] {
  if (!text) return [];
  const lines = text.split('\n').map(escapeForTerminal);
  return [`  ${label.padEnd(LABEL_WIDTH)}${lines.join(`\n  ${' '.repeat(LABEL_WIDTH)}| `)}`];
}

function memberOf({ subject, currentUsername }: ListedReport): string {
  if (!currentUsername) return `${subject.username} (account deleted)`;
  return currentUsername === subject.username
    ? currentUsername
    : `${currentUsername} (was ${subject.username})`;
}

function reviewRows({ review }: Partial<Subject>): string[] {
  return [
    ...row('Review', review && `${review._id}  ${review.stars} of 5, for ${review.about}`),
    ...row('It said', review?.text),
  ];
}

/** A row names a side and not a member, so that nobody's name can pose as the other. */
function excerptRows({ excerpt }: ListedReport): string[] {
  if (!excerpt) return [];
  const { advertName, messages } = excerpt;
  return [
    ...row('Chat', `About ${advertName}`),
    ...messages.flatMap(({ isReporters, text, photoId, sentAt }, index) => {
      const from = `${formatMinute(sentAt)}  ${isReporters ? 'reporter' : 'member'}`;
      const photo = photoId ? ', with a photo that the console shows' : '';
      const label = index === messages.length - 1 ? 'Reported' : 'Earlier';
      return row(label, [from + photo, text ?? []].flat().join('\n'));
    }),
  ];
}

export function describeReport(report: ListedReport): string {
  const { _id, subject, reason, details, reporter, status, createdAt, currentUsername } = report;
  const { advert } = subject;
  const isThere = advert ? report.isAdvertShown : currentUsername;
  const url = urlOf({ ...subject, username: currentUsername ?? subject.username });
  return [
    `Report ${_id.toString()}  ${formatMinute(createdAt)}  ${reason}  ${status}`,
    ...row('Advert', advert && `${advert._id}  ${advert.name}`),
    ...row('It said', advert?.description),
    ...reviewRows(subject),
    ...excerptRows(report),
    ...row('Member', memberOf(report)),
    ...row('Page', isThere ? url : 'no longer public'),
    ...row('From', `${reporter.name} <${reporter.email}>`),
    ...row('Details', details),
  ].join('\n');
}

export function describeWaiting(advert: InspectedAdvert): string {
  const { _id, name, description, owner, images, version, pendingSince, wasPublic } = advert;
  const since = pendingSince ? formatMinute(pendingSince) : '';
  return [
    `Advert ${_id}  ${since}  version ${version}  ${wasPublic ? 'edited' : 'new'}`,
    ...row('Name', name),
    ...row('It says', description),
    ...row('Photos', images.length > 0 ? `${images.length}, which the console shows` : undefined),
    ...row('Member', owner),
  ].join('\n');
}

export function describeChange({ rule, from, to }: RuleChange): string {
  return `${rule} is now ${to || 'none'} (was ${from || 'none'})`;
}

export function describeDecision(decision: LogEntry): string {
  const { _id, action, createdAt } = decision;
  const heading = `${DONE[action]}  ${formatMinute(createdAt)}  reference ${_id.toString()}`;
  if (action === 'change-rules') {
    return [
      heading,
      ...decision.changes.flatMap((change) => row('Rule', describeChange(change))),
    ].join('\n');
  }
  const { subject, reason, reportIds } = decision;
  return [
    heading,
    ...row('Advert', subject.advert && `${subject.advert._id}  ${subject.advert.name}`),
    ...reviewRows(subject),
    ...row(
      'Shop',
      Object.values(subject.shop ?? {})
        .filter(Boolean)
        .join('\n'),
    ),
    ...row('Member', subject.username ?? `${subject.memberId} (account deleted)`),
    ...row('Reason', reason),
    ...row('Reports', reportIds.join(', ')),
    ...row('Undoes', decision.reverses?.toString()),
    ...row('Undone', decision.reversedBy && `by ${decision.reversedBy.toString()}`),
    ...row('By', decision.moderator ?? 'the operator'),
  ].join('\n');
}

export function describePreview({ summary, results }: Preview): string {
  return [summary, ...results.map(({ text }) => `  ${escapeForTerminal(text)}`)].join('\n');
}
