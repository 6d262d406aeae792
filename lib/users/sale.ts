import { dayOf, daysBetween, formatDate } from '@/lib/shared/dates';
import { DAY_MS } from '@/lib/shared/durations';
import type { Locale } from '@/lib/shared/locales';

/** A moving-out sale: a title for the member's page, until a moment. */
export interface Sale {
  title: string;
  endsAt: string;
}

export const MAX_SALE_TITLE = 60;

export function isSaleEnd(moment: Date): boolean {
  const ahead = moment.getTime() - Date.now();
  return ahead > 0 && ahead <= 367 * DAY_MS;
}

export function lastDayOf({ endsAt }: Sale, locale: Locale): string {
  return formatDate(endsAt, locale, { weekday: 'long', day: 'numeric', month: 'long' });
}

/** 0 on the last day. */
export function daysLeft({ endsAt }: Sale): number {
  return daysBetween(dayOf(Date.now()), dayOf(endsAt));
}
