import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { classes } from '@/lib/ui/classes';
import styles from './shelf-links.module.css';

export interface ShelfLink {
  href: string;
  label: string;
  count?: number;
}

interface ShelfLinksProps {
  links: ShelfLink[];
  /** Keeps to one line on a phone, where what follows matters more. */
  oneLine?: boolean;
}

/** Plain links, because a page may hold hundreds. */
export function ShelfLinks({ links, oneLine }: ShelfLinksProps): ReactNode {
  const format = useFormatter();
  return (
    <ul className={classes(styles.links, oneLine && styles.oneLine)}>
      {links.map(({ href, label, count }) => (
        <li key={href}>
          <a href={href}>
            {label} {count && <span>{format.number(count)}</span>}
          </a>
        </li>
      ))}
    </ul>
  );
}
