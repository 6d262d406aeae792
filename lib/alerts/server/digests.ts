import type { Advert } from '@/lib/adverts/schema';
import { findAdverts } from '@/lib/adverts/server/queries';
import { digestStep, ROWS_IN_A_DIGEST, type Digest } from '@/lib/notifications/server/digests';
import type { MailBlock } from '@/lib/platform/mail/outbox';
import { absoluteUrl } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import type { Locale } from '@/lib/shared/locales';
import { formatPriceOrFree } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import type { User } from '@/lib/users/schema';
import { Alerts } from './model';
import { liveAlerts } from './queries';

function rowOf(advert: Advert, locale: Locale): MailBlock {
  const facts = [
    formatPriceOrFree(advert.priceCents, locale),
    translate(locale, `common.types.${advert.type}`),
    advert.condition && translate(locale, `common.conditions.${advert.condition}`),
    advert.place?.name,
  ];
  const url = absoluteUrl(paths.advert(advert));
  return { link: advert.name, url, detail: facts.filter(Boolean).join(' · ') };
}

function digestOf(user: User, adverts: Advert[], count: number): Digest {
  const { language: locale, username } = user;
  const more = count - adverts.length;
  return {
    subject: translate(locale, 'alerts.digest.subject', { count, name: adverts[0]?.name ?? '' }),
    blocks: [
      translate(locale, 'alerts.digest.intro', { count, username }),
      ...adverts.map((advert) => rowOf(advert, locale)),
      ...(more > 0 ? [translate(locale, 'notifications.digest.more', { count: more })] : []),
      { action: translate(locale, 'alerts.digest.action'), url: absoluteUrl(paths.alerts) },
    ],
  };
}

/** Deals with one batch of members whose alerts are due to be mailed. False when there were none. */
export const sendDigests = digestStep({
  kind: 'alerts',
  everyMs: 60 * 60_000,
  model: Alerts,
  async write(user, due, session) {
    const ids = (await liveAlerts(user._id, due, session)).map(({ advertId }) => advertId);
    const adverts = await findAdverts(ids.slice(0, ROWS_IN_A_DIGEST));
    return adverts.length > 0 ? digestOf(user, adverts, ids.length) : undefined;
  },
});
