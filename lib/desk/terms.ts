export const STALE_AFTER_DAYS = 30;
export const MAX_PERCENT_OFF = 90;

/** In euros. Whole prices stay whole where that still lowers them, and none falls to nothing. */
export function lowered(price: number, percent: number): number {
  const exact = Math.max(Math.round(price * (100 - percent)) / 100, 0.01);
  const whole = Math.round(exact);
  return Number.isInteger(price) && whole > 0 && whole < price ? whole : exact;
}
