import { isWholeAmount, roundTo, toCents } from '@/lib/shared/money';

export const STALE_AFTER_DAYS = 30;
export const MAX_PERCENT_OFF = 90;

/** Whole prices stay whole where that still lowers them, and none falls to nothing. */
export function loweredCents(cents: number, percent: number): number {
  const exact = Math.max(Math.round((cents * (100 - percent)) / 100), 1);
  const whole = roundTo(exact, toCents(1));
  return isWholeAmount(cents) && whole > 0 && whole < cents ? whole : exact;
}
