'use client';

import { useLocale } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { REGIONAL_LOCALES } from '@/lib/shared/locales';
import { useHydrated } from '@/lib/ui/use-hydrated';

const formats = new Map<string, Intl.DateTimeFormat>();

function formatIn(locale: string, timeZone?: string): Intl.DateTimeFormat {
  const key = `${locale} ${timeZone}`;
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(locale, {
      ...{ weekday: 'short', day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' },
      ...{ timeZone, timeZoneName: 'short' },
    });
  formats.set(key, format);
  return format;
}

/** A time in the reader's zone. The server cannot know it, so each time names the zone it is in. */
export function When({ at }: { at: string }): ReactNode {
  const zone = useHydrated() ? undefined : 'Europe/Madrid';
  const format = formatIn(REGIONAL_LOCALES[useLocale()], zone);
  return (
    <time dateTime={at} suppressHydrationWarning>
      {format.format(new Date(at))}
    </time>
  );
}

export function Times({ times }: { times: string[] }): ReactNode {
  return times.map((time, index) => (
    <Fragment key={time}>
      {index > 0 && ' · '}
      <When at={time} />
    </Fragment>
  ));
}
