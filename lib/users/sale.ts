import { REGIONAL_LOCALES, type Locale } from '@/lib/shared/locales';

/** A moving-out sale: a title for the member's page, until a moment. */
export interface Sale {
  title: string;
  endsAt: string;
}

export const MAX_SALE_TITLE = 60;

const DAY_MS = 24 * 60 * 60_000;
const timeZone = 'Europe/Madrid';
const DAYS = new Intl.DateTimeFormat('en-CA', { timeZone });

/** As `2027-03-28`. */
export function dayInSpain(moment: Date): string {
  return DAYS.format(moment);
}

/** Spain is one or two hours ahead of UTC, so its day ends at one of two moments. */
export function endOfDayInSpain(day: string): Date {
  const inWinter = new Date(`${day}T23:59:59+01:00`);
  return dayInSpain(inWinter) === day ? inWinter : new Date(`${day}T23:59:59+02:00`);
}

export function isSaleEnd(moment: Date): boolean {
  const ahead = moment.getTime() - Date.now();
  return ahead > 0 && ahead <= 367 * DAY_MS;
}

export function lastDayOf({ endsAt }: Sale, locale: Locale): string {
  const parts = { weekday: 'long', day: 'numeric', month: 'long', timeZone } as const;
  return new Date(endsAt).toLocaleDateString(REGIONAL_LOCALES[locale], parts);
}

/** 0 on the last day. */
export function daysLeft({ endsAt }: Sale): number {
  return (Date.parse(dayInSpain(new Date(endsAt))) - Date.parse(dayInSpain(new Date()))) / DAY_MS;
}
