'use client';

import { useLocale, useTranslations } from 'next-intl';
import { useSyncExternalStore, type ReactNode } from 'react';
import { dayOf, daysBetween, formatDate, formatHour } from '@/lib/shared/dates';
import { DAY_MS, MINUTE_MS } from '@/lib/shared/durations';
import { nextOpening } from '@/lib/users/hours';
import type { Span } from '@/lib/users/shop';
import styles from './shop.module.css';

const thisMinute = (): number => Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;

function everySecond(check: () => void): () => void {
  const timer = setInterval(check, 1000);
  return () => clearInterval(timer);
}

/** Worked out in the browser, as the page may be cached or left open. Needs `shops.hours`. */
export function OpenNow({ hours }: { hours: Span[] }): ReactNode {
  const t = useTranslations('shops.hours');
  const locale = useLocale();
  const now = useSyncExternalStore(everySecond, thisMinute, () => undefined);
  const opening = now && nextOpening(hours, new Date(now));
  if (!opening) return <strong>{t('title')}</strong>;

  const { opensAt, closesAt } = opening;
  const isOpen = opensAt.getTime() <= now;
  const next = isOpen
    ? closesAt.getTime() - now < DAY_MS && t('until', { time: formatHour(closesAt, locale) })
    : t('opens', {
        days: daysBetween(dayOf(now), dayOf(opensAt)),
        day: formatDate(opensAt, locale, { weekday: 'long' }),
        time: formatHour(opensAt, locale),
      });
  return (
    <>
      <strong className={isOpen ? styles.open : undefined}>
        {t(isOpen ? 'openNow' : 'closedNow')}
      </strong>
      {next && ` · ${next}`}
    </>
  );
}
