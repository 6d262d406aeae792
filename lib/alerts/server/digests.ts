import type { Advert } from '@/lib/adverts/schema';
import { findAdverts } from '@/lib/adverts/server/queries';
import { inTransaction } from '@/lib/platform/database';
import type { Mail, MailBlock } from '@/lib/platform/mail/outbox';
import { absoluteUrl } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import type { Locale } from '@/lib/shared/locales';
import { formatPrice } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import type { User } from '@/lib/users/schema';
import { Alerts, BY_MEMBER, Digests } from './model';
import { findSubscribers, queueNotice } from './notices';
import { liveAlerts } from './queries';

const DIGEST_EVERY_MS = 60 * 60_000;
const ADVERTS_IN_A_DIGEST = 10;
const ALERTS_PER_BATCH = 50;

function rowOf(advert: Advert, locale: Locale): MailBlock {
  const facts = [
    formatPrice(advert.price, locale),
    translate(locale, `common.types.${advert.type}`),
    advert.condition && translate(locale, `common.conditions.${advert.condition}`),
    advert.place?.name,
  ];
  const url = absoluteUrl(paths.advert(advert));
  return { link: advert.name, url, detail: facts.filter(Boolean).join(' · ') };
}

function digestOf(user: User, adverts: Advert[], count: number): Pick<Mail, 'subject' | 'blocks'> {
  const { language: locale, username } = user;
  const more = count - adverts.length;
  return {
    subject: translate(locale, 'alerts.digest.subject', { count, name: adverts[0]?.name ?? '' }),
    blocks: [
      translate(locale, 'alerts.digest.intro', { count, username }),
      ...adverts.map((advert) => rowOf(advert, locale)),
      ...(more > 0 ? [translate(locale, 'alerts.digest.more', { count: more })] : []),
      { action: translate(locale, 'alerts.digest.action'), url: absoluteUrl(paths.alerts) },
    ],
  };
}

/** One transaction takes the alerts, starts the hour and queues the mail, or does none of it. */
async function sendDigest(user: User): Promise<void> {
  const userId = user._id;
  await inTransaction(async (session) => {
    const now = new Date();
    const due = { userId, mailDueAt: { $lte: now } };
    const last = await Digests.findById(userId, null, { session }).lean();
    const nextAt = new Date((last?.sentAt.getTime() ?? 0) + DIGEST_EVERY_MS);
    if (nextAt > now) {
      await Alerts.updateMany(due, { mailDueAt: nextAt }, { session });
      return;
    }

    const ids = (await liveAlerts(userId, due, session)).map(({ advertId }) => advertId);
    await Alerts.updateMany(due, { $unset: { mailDueAt: true } }, { session });
    const adverts = await findAdverts(ids.slice(0, ADVERTS_IN_A_DIGEST));
    if (adverts.length === 0) return;
    await Digests.updateOne({ _id: userId }, { sentAt: now }, { upsert: true, session });
    await queueNotice(user, 'alerts', digestOf(user, adverts, ids.length), session);
  });
}

/** Deals with one batch of members whose alerts are due to be mailed. False when there were none. */
export async function sendDigests(): Promise<boolean> {
  const due = { mailDueAt: { $lte: new Date() } };
  const alerts = await Alerts.find(due, { userId: 1 }).limit(ALERTS_PER_BATCH).lean();
  if (alerts.length === 0) return false;
  const userIds = [...new Set(alerts.map(({ userId }) => userId.toString()))];
  const subscribers = await findSubscribers(userIds, 'alerts');
  for (const subscriber of subscribers) await sendDigest(subscriber);

  const unsubscribed = userIds.filter((userId) => !subscribers.some(({ _id }) => _id === userId));
  if (unsubscribed.length > 0) {
    const theirs = { userId: { $in: unsubscribed }, ...due };
    await Alerts.updateMany(theirs, { $unset: { mailDueAt: true } }, { hint: BY_MEMBER });
  }
  return true;
}
