import { Check, CheckCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ScamHint } from '@/lib/safety/ui/scam-hint';
import type { ApiError } from '@/lib/ui/api';
import { Button } from '@/lib/ui/button';
import { classes } from '@/lib/ui/classes';
import { useDescribeFailure } from '@/lib/ui/failure';
import styles from './bubble.module.css';

interface BubbleProps {
  text: string;
  /** Missing on the reader's own messages. */
  from?: string;
  /** It is not news, so screen readers do not announce it. */
  isHistory?: boolean;
  /** The line under the text. */
  children: ReactNode;
}

export function Bubble({ text, from, isHistory, children }: BubbleProps): ReactNode {
  const t = useTranslations('chat.room');
  return (
    <div
      className={classes(styles.row, !from && styles.own)}
      aria-live={isHistory ? 'off' : undefined}
      data-message
    >
      <span className="visually-hidden">{`${from ?? t('you')}: `}</span>
      <p className={styles.text} dir="auto">
        {text}
      </p>
      {children}
      {from && <ScamHint text={text} />}
    </div>
  );
}

interface DeliveredProps {
  moment: string;
  time?: string;
  status?: 'sent' | 'read';
}

export function Delivered({ moment, time, status }: DeliveredProps): ReactNode {
  const t = useTranslations('chat.room');
  const Tick = status === 'read' ? CheckCheck : Check;
  return (
    <div className={styles.note} aria-live="off">
      <time dateTime={moment}>{time}</time>
      {status && (
        <span className={classes(styles.status, status === 'read' && styles.read)}>
          <Tick size={14} aria-hidden />
          {t(status)}
        </span>
      )}
    </div>
  );
}

interface UndeliveredProps {
  failure?: ApiError;
  onRetry: () => void;
  onDiscard: () => void;
}

export function Undelivered({ failure, onRetry, onDiscard }: UndeliveredProps): ReactNode {
  const t = useTranslations();
  const describe = useDescribeFailure();
  if (!failure) return <div className={styles.note}>{t('chat.room.sending')}</div>;
  return (
    <div className={styles.failed}>
      <span role="alert">
        <strong>{t('chat.room.failed')}</strong> {describe(failure).message}
      </span>
      <Button variant="quiet" small onClick={onDiscard}>
        {t('chat.room.discard')}
      </Button>
      <Button variant="secondary" small onClick={onRetry}>
        {t('common.retry')}
      </Button>
    </div>
  );
}
