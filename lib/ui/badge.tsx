import type { ReactNode } from 'react';
import styles from './badge.module.css';
import { classes } from './classes';

interface BadgeProps {
  tone: 'sell' | 'buy' | 'reserved' | 'sold' | 'plain';
  children: ReactNode;
}

export function Badge({ tone, children }: BadgeProps): ReactNode {
  return <span className={classes(styles.badge, styles[tone])}>{children}</span>;
}
