import { DAY_MS, HOUR_MS } from '@/lib/shared/durations';
import * as limit from '../limits';
import { isOpen, type DealRecord } from './record';
import { reviewsEnd } from './table';

export type Reminder = 'pickup-tomorrow' | 'pickup-soon' | 'hold-ending';

/** `refresh` marks a moment that only changes what the deal offers, or whom it waits for. */
export type ScheduledEvent =
  Reminder | 'expire' | 'refresh' | 'close-reviews' | 'erase-address' | 'delete';

const after = (time: Date, milliseconds: number): Date => new Date(time.getTime() + milliseconds);

export function expiryOf({ state, since, pickupAt }: DealRecord): Date | undefined {
  if (state === 'offered') return after(since, limit.OFFER_MS);
  if (state === 'waiting') return after(since, limit.WAIT_MS);
  if (state !== 'agreed') return undefined;
  const held = after(since, limit.HOLD_MS);
  const collected = pickupAt ? after(pickupAt, limit.HOLD_AFTER_PICKUP_MS) : held;
  return held > collected ? held : collected;
}

/** The deal's coming reminders and deadlines, earliest first. */
export function scheduleOf(deal: DealRecord): { event: ScheduledEvent; at: Date }[] {
  const { state, since, pickupAt, proposal, address } = deal;
  const expiry = expiryOf(deal);
  const meeting = state === 'agreed' ? pickupAt : undefined;
  const events: [ScheduledEvent, Date | false | undefined][] = isOpen(deal)
    ? [
        ['pickup-tomorrow', meeting && after(meeting, -DAY_MS)],
        ['pickup-soon', meeting && after(meeting, -2 * HOUR_MS)],
        ['refresh', meeting],
        ...(proposal?.times ?? []).map((time): [ScheduledEvent, Date] => ['refresh', time]),
        ['hold-ending', state === 'agreed' && expiry && after(expiry, -DAY_MS)],
        ['expire', expiry],
      ]
    : [
        ['erase-address', !!address && after(since, limit.ADDRESS_MS)],
        ['close-reviews', reviewsEnd(deal)],
        ['delete', after(since, limit.KEPT_MS)],
      ];
  return events
    .flatMap(([event, at]) => (at ? { event, at } : []))
    .sort((one, other) => one.at.getTime() - other.at.getTime());
}

/** When the deal next needs attention. A reminder that was already past at `now` is never sent. */
export function nextDueAt(deal: DealRecord, now: Date): Date {
  const isOwed = (event: ScheduledEvent): boolean =>
    ['expire', 'erase-address', 'delete'].includes(event);
  return scheduleOf(deal).find(({ event, at }) => at > now || isOwed(event))?.at ?? now;
}
