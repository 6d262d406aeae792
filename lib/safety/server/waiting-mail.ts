import type { ClientSession } from 'mongoose';
import type { AdvertChange } from '@/lib/adverts/server/changes';
import { countPendingAdverts } from '@/lib/adverts/server/pending';
import { log } from '@/lib/platform/log';
import type { Mail, MailBlock } from '@/lib/platform/mail/mail';
import { queueMail } from '@/lib/platform/mail/outbox';
import { policy } from '@/lib/platform/rules';
import { absoluteUrl, settings } from '@/lib/platform/settings';
import { enqueue } from '@/lib/platform/tasks/enqueue';
import { defineTask } from '@/lib/platform/tasks/task';
import { translate } from '@/lib/platform/translate';
import { paths } from '@/lib/shared/paths';
import { region } from '@/lib/shared/region';
import { findUserByEmail } from '@/lib/users/server/queries';
import { aboutOthersThan } from './decider';
import { Reports, WaitingMails } from './moderation-model';

const QUIET_MS = 60 * 60_000;
const LAST = { _id: 'last' };
const NOBODY_TO_TELL =
  'An advert waits for approval. Run "rastro console" or "rastro waiting-adverts", and set OPERATOR_EMAIL';

type Waiting = Record<'adverts' | 'reports', number>;

async function countWaiting(since = new Date(0), moderator?: string): Promise<Waiting> {
  const readable = await aboutOthersThan(moderator);
  const [adverts, reports] = await Promise.all([
    countPendingAdverts(since),
    Reports.countDocuments({ status: 'open', createdAt: { $gt: since }, ...readable }),
  ]);
  return { adverts, reports };
}

/** The operator has a mail of their own for each report. */
function recipientsOf({ adverts, reports }: Waiting): string[] {
  const operator = settings().OPERATOR_EMAIL?.toLowerCase();
  const others = policy().moderators.filter((address) => address !== operator);
  return [...(adverts + reports > 0 ? others : []), ...(adverts > 0 && operator ? [operator] : [])];
}

/** It holds counts only, so that no spam is passed on. */
async function waitingMail(to: string, waiting: Waiting): Promise<Mail> {
  const locale = (await findUserByEmail(to))?.language ?? region().language;
  const row = (what: keyof Waiting, path: string): MailBlock[] => {
    const link = translate(locale, `approval.mail.${what}`, { count: waiting[what] });
    return waiting[what] > 0 ? [{ link, url: absoluteUrl(path) }] : [];
  };
  const wayIn = policy().moderators.includes(to)
    ? { action: translate(locale, 'moderators.mail.login'), url: absoluteUrl(paths.consoleLogin) }
    : translate(locale, 'approval.mail.command');
  return {
    to,
    isConfirmed: true,
    locale,
    subject: translate(locale, 'approval.mail.subject', { site: settings().SITE_NAME }),
    blocks: [
      ...row('adverts', paths.consoleWaiting),
      ...row('reports', paths.consoleReports),
      wayIn,
      translate(locale, 'approval.mail.next'),
    ],
  };
}

/** Mails at once, unless the last mail is recent and something that it counted still waits. */
export const mailModerators = defineTask({
  kind: 'waiting-mail',
  queue: 'mail',
  replaces: true,
  async runInTransaction(_, session) {
    const last = await WaitingMails.findOne(LAST, null, { session }).lean();
    const fresh = await countWaiting(last?.sentAt);
    const waiting = await countWaiting();
    const recipients = recipientsOf(fresh);
    if (recipients.length === 0) {
      if (fresh.adverts > 0) log.warn(NOBODY_TO_TELL);
      return;
    }
    const runAt = new Date((last?.sentAt.getTime() ?? 0) + QUIET_MS);
    const hasOlder = waiting.adverts + waiting.reports > fresh.adverts + fresh.reports;
    if (hasOlder && runAt.getTime() > Date.now()) return { runAt };

    await WaitingMails.updateOne(LAST, { sentAt: new Date() }, { upsert: true, session });
    for (const to of recipients) {
      const news = await countWaiting(last?.sentAt, to);
      if (news.adverts + news.reports === 0) continue;
      await queueMail(await waitingMail(to, await countWaiting(undefined, to)), session);
    }
  },
});

export function tellModerators(session: ClientSession): Promise<void> {
  return enqueue(mailModerators, undefined, { key: 'all', session });
}

export async function tellOfPendingAdverts(
  changes: AdvertChange[],
  session: ClientSession,
): Promise<void> {
  if (changes.some(({ before, after }) => after?.pending && !before?.pending))
    await tellModerators(session);
}
