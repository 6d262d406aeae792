import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './breadcrumbs.module.css';
import type { ShelfLink } from './shelf-links';

/** The last link is the page itself. */
export function Breadcrumbs({ links }: { links: ShelfLink[] }): ReactNode {
  const t = useTranslations('landing');
  return (
    <nav aria-label={t('breadcrumbs')}>
      <ol className={styles.trail}>
        {links.map(({ href, label }, at) => (
          <li key={href}>
            {at < links.length - 1 ? (
              <a href={href}>{label}</a>
            ) : (
              <span aria-current="page">{label}</span>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
