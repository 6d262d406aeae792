import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { eachMark, formatPriceOrFree } from '@/lib/shared/money';
import { classes } from './classes';
import styles from './price-ticket.module.css';

export function PriceTicket({
  cents,
  quantity = 1,
  large,
  className,
}: {
  cents: number;
  /** With several on offer, it says that the price is for one. */
  quantity?: number;
  large?: boolean;
  className?: string;
}): ReactNode {
  const locale = useLocale();
  const price = formatPriceOrFree(cents, locale);
  const each = eachMark({ priceCents: cents, quantity }, locale);
  const isLong = price.length > (each ? 8 : 11);
  return (
    <span
      className={classes(styles.ticket, large && styles.large, isLong && styles.long, className)}
    >
      {price}
      {each && <small className={styles.each}>{each}</small>}
    </span>
  );
}
