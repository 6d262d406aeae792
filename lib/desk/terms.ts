import { isWholeAmount, roundTo, toCents } from '@/lib/shared/money';

export const STALE_AFTER_DAYS = 30;
export const MAX_PERCENT_OFF = 90;

/** A whole price stays whole where that hardly changes the price or the cut. None falls to nothing. */
export function loweredCents(cents: number, percent: number): number {
  const exact = Math.max(Math.round((cents * (100 - percent)) / 100), 1);
  const whole = roundTo(exact, toCents(1));
  const isClose = Math.abs(whole - exact) <= Math.min(exact / 50, (cents - exact) / 9);
  return isWholeAmount(cents) && isClose ? whole : exact;
}
