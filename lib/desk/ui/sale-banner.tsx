import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { scamPatternOf } from '@/lib/safety/scam-patterns';
import { ScamHint } from '@/lib/safety/ui/scam-hint';
import { daysLeft, lastDayOf, type Sale } from '@/lib/users/sale';
import styles from './desk.module.css';

export function SaleBanner({ sale, piecesLeft }: { sale: Sale; piecesLeft: number }): ReactNode {
  const t = useTranslations('desk.sale');
  const day = lastDayOf(sale, useLocale());
  return (
    <section className={styles.sale}>
      <h2>{sale.title}</h2>
      <p>
        <strong>{t('left', { count: piecesLeft })}</strong> ·{' '}
        {t('ends', { days: daysLeft(sale), day })}
      </p>
      <ScamHint pattern={scamPatternOf(sale.title)} />
    </section>
  );
}
