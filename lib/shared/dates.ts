import { DAY_MS, MINUTE_MS } from './durations';
import type { Locale } from './locales';
import { region, regionalLocale } from './region';

// A "day" is a date on the site's calendar, written `2027-03-28`. Only this module knows its zone.

type Moment = Date | string | number;
type Parts = Intl.DateTimeFormatOptions;

/** It names the zone, since a country may have several. */
export const APPOINTMENT: Parts = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
  timeZoneName: 'short',
};

// Building a formatter costs far more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function build(tag: string, parts: Parts): Intl.DateTimeFormat {
  const format = new Intl.DateTimeFormat(tag, parts);
  // Only a 24-hour clock pads its hours: `06:00`, but `6:00 PM`.
  const isPadded = parts.hour === '2-digit' && format.resolvedOptions().hour12;
  return isPadded ? new Intl.DateTimeFormat(tag, { ...parts, hour: 'numeric' }) : format;
}

function formatter(tag: string, parts: Parts): Intl.DateTimeFormat {
  const key = tag + JSON.stringify(parts);
  const found = formatters.get(key) ?? build(tag, parts);
  formatters.set(key, found);
  return found;
}

/** Words moments in the site's zone. */
export function siteFormat(locale: Locale, parts: Parts): Intl.DateTimeFormat {
  return formatter(regionalLocale(locale), { timeZone: region().timeZone, ...parts });
}

/** Words moments in the zone of the reader's device, so only once a page is hydrated. */
export function deviceFormat(locale: Locale, parts: Parts): Intl.DateTimeFormat {
  return formatter(regionalLocale(locale), parts);
}

export function formatDate(moment: Moment, locale: Locale, parts: Parts): string {
  return siteFormat(locale, parts).format(new Date(moment));
}

/** As `18:30` or `6:30 PM`. */
export function formatHour(moment: Moment, locale: Locale): string {
  return formatDate(moment, locale, { timeStyle: 'short' });
}

/** The same, for minutes after midnight. */
export function formatTimeOfDay(minutes: number, locale: Locale): string {
  return formatDate(minutes * MINUTE_MS, locale, { timeStyle: 'short', timeZone: 'UTC' });
}

/** For commands, as `2027-03-28 18:30 CEST`. */
export function formatMinute(moment: Moment): string {
  const hour = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
  return `${dayOf(moment)} ${formatDate(moment, 'en', { ...hour, timeZoneName: 'short' })}`;
}

/** How far the site's clocks are ahead of UTC at a moment. */
function offsetMs(at: number): number {
  const name = formatter('en', { timeZone: region().timeZone, timeZoneName: 'longOffset' });
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(name.format(at)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

const dayAt = (utc: number): string => new Date(utc).toISOString().slice(0, 10);

/** What the site's calendars and clocks show. Monday is 1 and Sunday 7; minutes are from midnight. */
export function wallClock(moment: Moment): { day: string; weekday: number; minutes: number } {
  const at = new Date(moment).getTime();
  const shown = new Date(at + offsetMs(at));
  return {
    day: dayAt(shown.getTime()),
    weekday: shown.getUTCDay() || 7,
    minutes: shown.getUTCHours() * 60 + shown.getUTCMinutes(),
  };
}

export const dayOf = (moment: Moment): string => wallClock(moment).day;
export const addDays = (day: string, days: number): string =>
  dayAt(Date.parse(day) + days * DAY_MS);
export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** When the site's clocks show a time. One that they repeat is its first, and one they skip is later. */
export function momentAt(day: string, minutes: number): Date {
  const shown = Date.parse(day) + minutes * MINUTE_MS;
  const [before, after] = [offsetMs(shown - DAY_MS), offsetMs(shown + DAY_MS)];
  const offset = [before, after].find((each) => offsetMs(shown - each) === each) ?? before;
  return new Date(shown - offset);
}

export const startOfDay = (day: string): Date => momentAt(day, 0);
/** Its last second. */
export const endOfDay = (day: string): Date => new Date(momentAt(day, 24 * 60).getTime() - 1000);
