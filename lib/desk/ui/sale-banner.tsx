import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { daysLeft, type Sale } from '@/lib/users/sale';
import styles from './desk.module.css';

export function SaleBanner({ sale, piecesLeft }: { sale: Sale; piecesLeft: number }): ReactNode {
  const t = useTranslations('desk.sale');
  const day = useFormatter().dateTime(new Date(sale.endsAt), { day: 'numeric', month: 'long' });
  return (
    <section className={styles.sale}>
      <h2>{sale.title}</h2>
      <p>
        <strong>{t('left', { count: piecesLeft })}</strong> ·{' '}
        {t('ends', { days: daysLeft(sale), day })}
      </p>
      {piecesLeft > 1 && <p>{t('bundle')}</p>}
    </section>
  );
}
