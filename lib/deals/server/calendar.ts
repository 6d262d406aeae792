import ical, { ICalAlarmType, ICalEventStatus } from 'ical-generator';
import { absoluteUrl, settings } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import { scamPatternOf } from '@/lib/safety/scam-patterns';
import { DAY_MS, HOUR_MS } from '@/lib/shared/durations';
import { Refusal } from '@/lib/shared/errors';
import type { Locale } from '@/lib/shared/locales';
import { formatPriceOrFree } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import type { Deal } from '../schema';
import { accessOf, hasAccess, isHost, pieceLabelOf } from '../wording';

const PICKUP_MS = HOUR_MS / 2;

/** Times are in UTC, so each calendar shows them in its own zone. A new copy replaces the last. */
export function pickupCalendar(deal: Deal, locale: Locale): string {
  if (!deal.pickupAt) throw new Refusal('NOT_FOUND', 'deals.errors.noPickup');
  const start = new Date(deal.pickupAt);
  const isOff = deal.state !== 'agreed' && deal.state !== 'completed';
  const url = absoluteUrl(paths.deal(deal._id));
  const other = deal[deal.side === 'seller' ? 'buyer' : 'seller'].username;
  const scam = !isHost(deal) && deal.address && scamPatternOf(deal.address);
  const lines = [
    scam && translate(locale, `safety.hints.${scam}`),
    other,
    hasAccess(deal) && translate(locale, 'deals.ticket.access', accessOf(deal)),
    formatPriceOrFree(deal.totalCents, locale),
    url,
  ];

  const calendar = ical({ prodId: { company: settings().SITE_NAME, product: 'Rastro' } });
  calendar.createEvent({
    id: `deal-${deal._id}@rastro`,
    sequence: deal.version,
    start,
    end: new Date(start.getTime() + PICKUP_MS),
    status: isOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    summary: translate(locale, 'deals.calendar', {
      handover: deal.handover,
      names: deal.adverts.map(pieceLabelOf).join(', '),
    }),
    description: lines.filter(Boolean).join('\n'),
    location: deal.address,
    url,
    alarms: (deal.state === 'agreed' ? [DAY_MS, 2 * HOUR_MS] : []).map((before) => ({
      type: ICalAlarmType.display,
      trigger: before / 1000,
    })),
  });
  return `${calendar.toString()}\r\n`;
}
