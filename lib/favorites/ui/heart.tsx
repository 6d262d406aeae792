'use client';

import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { currentHref, rememberIntent } from '@/lib/ui/login-intent';
import styles from './heart.module.css';

export function Heart({ filled }: { filled?: boolean }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" className={filled ? styles.filled : styles.outline} aria-hidden>
      <path d="M12 20.5C6 16.4 3 13 3 9.2a4.7 4.7 0 0 1 9-1.9 4.7 4.7 0 0 1 9 1.9c0 3.8-3 7.2-9 11.3Z" />
    </svg>
  );
}

interface HeartLinkProps {
  advertId: string;
  name: string;
  label: string;
}

/** A visitor's heart leads to the login. */
export function HeartLink({ advertId, name, label }: HeartLinkProps): ReactNode {
  return (
    <a
      href={paths.login}
      rel="nofollow"
      className={styles.corner}
      aria-label={`${label}: ${name}`}
      onClick={() => rememberIntent({ kind: 'favorite', advertId, name, href: currentHref() })}
    >
      <Heart />
    </a>
  );
}
