import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { priceLabel } from '@/lib/shared/money';
import { classes } from './classes';
import styles from './price-ticket.module.css';

export function PriceTicket({
  euros,
  large,
  className,
}: {
  euros: number;
  large?: boolean;
  className?: string;
}): ReactNode {
  const locale = useLocale();
  return (
    <span className={classes(styles.ticket, large && styles.large, className)}>
      {priceLabel(euros, locale)}
    </span>
  );
}
