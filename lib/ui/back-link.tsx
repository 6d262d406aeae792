'use client';

import { ArrowLeft } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import styles from './back-link.module.css';

function cameFromThisSite(): boolean {
  const [loaded] = performance.getEntriesByType('navigation');
  const hasMovedSinceLoad = !!loaded && new URL(loaded.name).pathname !== location.pathname;
  return (
    history.length > 1 && (hasMovedSinceLoad || document.referrer.startsWith(`${location.origin}/`))
  );
}

/** Goes back, or to `href` for someone who arrived from elsewhere. */
export function BackLink({ href }: { href: string }): ReactNode {
  const t = useTranslations('common');
  return (
    <a
      href={href}
      className={styles.back}
      onClick={(event) => {
        if (!cameFromThisSite()) return;
        event.preventDefault();
        history.back();
      }}
    >
      <ArrowLeft size={18} />
      {t('back')}
    </a>
  );
}
