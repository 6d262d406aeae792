'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { classes } from './classes';
import styles from './loading.module.css';

const WORD_MS = 700;

/** `floating` lays it over the page, and only once the wait is long enough to notice. */
export function Loading({ floating }: { floating?: boolean }): ReactNode {
  const t = useTranslations('common');
  const words = t('loadingWords').split(',');
  const [turn, setTurn] = useState(0);

  useEffect(() => {
    const timer = setInterval(() => setTurn((previous) => previous + 1), WORD_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <p role="status" className={classes(styles.loading, floating && styles.floating)}>
      {t('loading')}{' '}
      <span key={turn} className={styles.word} aria-hidden>
        {words[turn % words.length]}…
      </span>
    </p>
  );
}
