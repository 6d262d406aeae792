import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { formatPriceOrFree } from '@/lib/shared/money';
import { classes } from './classes';
import styles from './price-ticket.module.css';

export function PriceTicket({
  cents,
  large,
  className,
}: {
  cents: number;
  large?: boolean;
  className?: string;
}): ReactNode {
  const locale = useLocale();
  return (
    <span className={classes(styles.ticket, large && styles.large, className)}>
      {formatPriceOrFree(cents, locale)}
    </span>
  );
}
