'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import type { ApiError } from './api';
import { Notice } from './notice';
import styles from './notice.module.css';

const DISMISS_MS = 5000;

export interface Failure {
  code: string;
  message: string;
  /** The login has ended, and a new one would let the member carry on. */
  needsLogin?: boolean;
}

/** A failure that clears itself after five seconds, unless there is something to do about it. */
export function useFailure(): [Failure | null, (failure: Failure | null) => void] {
  const [failure, setFailure] = useState<Failure | null>(null);
  useEffect(() => {
    if (!failure || failure.needsLogin) return;
    const timer = setTimeout(() => setFailure(null), DISMISS_MS);
    return () => clearTimeout(timer);
  }, [failure]);
  return [failure, setFailure];
}

/** Words an error from `callApi`. `fallback` stands in when the server gave no reason. */
export function useDescribeFailure(): (error: unknown, fallback?: Partial<Failure>) => Failure {
  const t = useTranslations('common.errors');
  return (error, fallback) => {
    const { name, code, status, reason, serverCode } = error as ApiError;
    if (name !== 'ApiError') return { code: 'UNKNOWN_ERROR', message: t('unknown'), ...fallback };
    if (status === 0) return { code, message: t('network'), ...fallback };
    if (!reason || serverCode === 'SERVER_ERROR')
      return { code, message: t('server'), ...fallback };
    return { code, needsLogin: status === 401, ...fallback, message: reason };
  };
}

interface FailureProps {
  failure: Failure | null;
  onClose: () => void;
}

export function FailureNotice({ failure, onClose }: FailureProps): ReactNode {
  const t = useTranslations('common');
  if (!failure) return null;
  return (
    <Notice tone="error" code={failure.code} onClose={onClose}>
      {failure.message}{' '}
      {failure.needsLogin && (
        <a href={paths.login} target="_blank">
          {t('logInInNewTab')}
        </a>
      )}
    </Notice>
  );
}

/** The same, floating over the page. A click anywhere on it closes it. */
export function FailurePopup({ failure, onClose }: FailureProps): ReactNode {
  if (!failure) return null;
  return (
    <div className={styles.popup} onClick={onClose}>
      <FailureNotice failure={failure} onClose={onClose} />
    </div>
  );
}
