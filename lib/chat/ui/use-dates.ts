import { useLocale } from 'next-intl';
import { useMemo, useSyncExternalStore } from 'react';
import { DAY_MS } from '@/lib/shared/durations';
import { regionalLocale } from '@/lib/shared/region';
import { capitalise } from '@/lib/shared/text';

export interface Dates {
  time: (moment: string) => string;
  /** "Today", "Yesterday", or the date. */
  day: (moment: string) => string;
  /** The time if it was today, and otherwise the day. */
  brief: (moment: string) => string;
}

const midnightOf = (date: Date): number => date.setHours(0, 0, 0, 0);

function everyMinute(onTick: () => void): () => void {
  const timer = setInterval(onTick, 60_000);
  return () => clearInterval(timer);
}

function createDates(locale: string, today: number): Dates {
  const clock = new Intl.DateTimeFormat(locale, { timeStyle: 'short' });
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  const long = new Intl.DateTimeFormat(locale, { weekday: 'long', day: 'numeric', month: 'long' });
  const short = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short' });
  const daysAgo = (moment: string) => Math.round((today - midnightOf(new Date(moment))) / DAY_MS);

  function dayOf(moment: string, format: Intl.DateTimeFormat): string {
    const ago = daysAgo(moment);
    const isRecent = ago === 0 || ago === 1;
    return capitalise(isRecent ? relative.format(-ago, 'day') : format.format(new Date(moment)));
  }

  const time = (moment: string): string => clock.format(new Date(moment));
  return {
    time,
    day: (moment) => dayOf(moment, long),
    brief: (moment) => (daysAgo(moment) === 0 ? time(moment) : dayOf(moment, short)),
  };
}

/** Nothing on the server, which does not know the reader's time zone. */
export function useDates(): Dates | undefined {
  const locale = regionalLocale(useLocale());
  const today = useSyncExternalStore(
    everyMinute,
    () => midnightOf(new Date()),
    () => undefined,
  );
  return useMemo(() => (today ? createDates(locale, today) : undefined), [locale, today]);
}
