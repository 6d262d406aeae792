import { DAY_MS, HOUR_MS } from '@/lib/shared/durations';

export const MAX_ADVERTS = 20;
export const MAX_OPEN_DEALS = 200;
export const MAX_TIMES = 3;
export const MAX_ADDRESS = 300;
export const MIN_FLOOR = -9;
export const MAX_FLOOR = 200;
export const MAX_REVIEW = 500;
export const MAX_STARS = 5;

export const OFFER_MS = 48 * HOUR_MS;
export const WAIT_MS = 14 * DAY_MS;
export const HOLD_MS = 3 * DAY_MS;
export const HOLD_AFTER_PICKUP_MS = 2 * DAY_MS;
export const PICKUP_WITHIN_MS = 30 * DAY_MS;

// These three count from a deal's end.
export const ADDRESS_MS = 7 * DAY_MS;
export const REVIEW_MS = 14 * DAY_MS;
export const KEPT_MS = 365 * DAY_MS;

export const DEALS_IN_A_ROOM = 20;
