import type { ReactNode } from 'react';
import { Link } from './link';
import styles from './link-tabs.module.css';

interface LinkTabsProps {
  label: string;
  tabs: { href: string; text: string; isCurrent: boolean }[];
}

/** Parts of one list, each with an address of its own. */
export function LinkTabs({ label, tabs }: LinkTabsProps): ReactNode {
  return (
    <nav aria-label={label} className={styles.tabs}>
      {tabs.map(({ href, text, isCurrent }) => (
        <Link key={href} href={href} aria-current={isCurrent ? 'page' : undefined} scroll={false}>
          {text}
        </Link>
      ))}
    </nav>
  );
}
