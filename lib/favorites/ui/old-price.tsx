import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { formatMoney } from '@/lib/shared/money';
import styles from './old-price.module.css';

/** Over a card's picture: what a favorite cost when it was marked. */
export function OldPrice({ cents }: { cents: number }): ReactNode {
  const t = useTranslations('favorites');
  const price = formatMoney(cents, useLocale());
  return (
    <p className={styles.old}>{t.rich('oldPrice', { price, s: (words) => <s>{words}</s> })}</p>
  );
}
