'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { CONFLICT, type ApiError } from './api';
import { Notice } from './notice';
import styles from './notice.module.css';

const DISMISS_MS = 5000;

export interface Failure {
  code: string;
  message: string;
  /** The login has ended, and a new one would let the member carry on. */
  needsLogin?: boolean;
}

/** A form's own message, for when the server gave no reason. */
export interface Fallback extends Partial<Failure> {
  /** Show it even when there is a reason, before that. */
  leads?: true;
}

export interface FailureDisplay {
  setFailure: (failure: Failure | null) => void;
  /** The failure, if there is one, to place in the page. */
  failureNotice: ReactNode;
  /** The same, floating over the page. */
  failurePopup: ReactNode;
}

/** A failure that clears itself after five seconds, unless there is something to do about it. */
export function useFailure(): FailureDisplay {
  const t = useTranslations('common');
  const [failure, setFailure] = useState<Failure | null>(null);
  useEffect(() => {
    if (!failure || failure.needsLogin) return;
    const timer = setTimeout(() => setFailure(null), DISMISS_MS);
    return () => clearTimeout(timer);
  }, [failure]);
  const failureNotice = failure && (
    <Notice tone="error" code={failure.code} onClose={() => setFailure(null)}>
      {failure.message}{' '}
      {failure.needsLogin && (
        <a href={paths.login} target="_blank">
          {t('logInInNewTab')}
        </a>
      )}
    </Notice>
  );
  const failurePopup = failure && <div className={styles.popup}>{failureNotice}</div>;
  return { setFailure, failureNotice, failurePopup };
}

/** Turns an error from `callApi` into a message for the reader. */
export function useDescribeFailure(): (error: unknown, fallback?: Fallback) => Failure {
  const t = useTranslations('common.errors');
  return (error, { leads, ...own } = {}) => {
    const { name, code, status, statusText, reason, serverCode, fields } = error as ApiError;
    if (name !== 'ApiError') return { code: 'UNKNOWN_ERROR', message: t('unknown') };
    if (status === 0)
      return { code, ...own, message: `${own.message ?? ''} ${t('network')}`.trim() };
    if (!reason) return { code, message: statusText || t('server'), ...own };
    if (serverCode === 'SERVER_ERROR') return { code, message: t('server'), ...own };
    const message = leads ? `${own.message} ${reason}` : reason;
    // A conflict's code is its message in English, which only a field's own wording does not repeat.
    const isRepeat = status === CONFLICT && Object.keys(fields).length === 0;
    return { code: isRepeat ? '' : code, needsLogin: status === 401, ...own, message };
  };
}
