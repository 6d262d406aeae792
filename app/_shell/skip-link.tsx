'use client';

import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';
import styles from './header.module.css';

// A jump to a fragment would add an entry to the history that the router cannot go back to.
function focusContent(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById('main')?.focus();
}

export function SkipLink(): ReactNode {
  const t = useTranslations('shell');
  return (
    <a href="#main" className={styles.skip} onClick={focusContent}>
      {t('skip')}
    </a>
  );
}
