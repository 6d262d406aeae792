'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { classes } from './classes';
import styles from './loading.module.css';

const WORD_MS = 700;

export function Loading({ className }: { className?: string }): ReactNode {
  const t = useTranslations('common');
  const words = t('loadingWords').split(',');
  const [turn, setTurn] = useState(0);

  useEffect(() => {
    const timer = setInterval(() => setTurn((previous) => previous + 1), WORD_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <p role="status" className={classes(styles.loading, className)}>
      {t('loading')}{' '}
      <span key={turn} className={styles.word} aria-hidden>
        {words[turn % words.length]}…
      </span>
    </p>
  );
}

/** Floats over the page, once the wait is long enough to notice. */
export function FloatingLoading(): ReactNode {
  return createPortal(<Loading className={styles.floating} />, document.body);
}
