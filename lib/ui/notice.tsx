import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './notice.module.css';

interface NoticeProps {
  tone?: 'info' | 'success' | 'error';
  code?: string;
  /** A click anywhere on the notice calls it. */
  onClose?: () => void;
  children: ReactNode;
}

export function Notice({ tone = 'info', code, onClose, children }: NoticeProps): ReactNode {
  const t = useTranslations('common');
  return (
    <div
      className={classes(styles.notice, styles[tone])}
      role={tone === 'error' ? 'alert' : 'status'}
      onClick={onClose}
    >
      <div className={styles.text}>
        <div>{children}</div>
        {code && <small className={styles.code}>{code}</small>}
      </div>
      {onClose && (
        <button type="button" className={styles.close} aria-label={t('close')}>
          <X size={18} />
        </button>
      )}
    </div>
  );
}
