import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { KEPT_DAYS, MAX_COMPOSED_LENGTH, MAX_MESSAGE_LENGTH } from '../limits';
import styles from './composer.module.css';

interface LengthNoteProps {
  id: string;
  length: number;
  /** How many messages the text makes. */
  count: number;
}

export function LengthNote({ id, length, count }: LengthNoteProps): ReactNode {
  const t = useTranslations('chat.room');
  const excess = length - MAX_COMPOSED_LENGTH;
  const max = count > 1 ? MAX_COMPOSED_LENGTH : MAX_MESSAGE_LENGTH;
  return (
    <p id={id} className={styles.note}>
      <span>
        {count <= 1 && t('kept', { days: KEPT_DAYS })}
        <span aria-live="polite">
          {excess > 0 ? t('tooLong', { count: excess }) : count > 1 && t('several', { count })}
        </span>
      </span>
      <span aria-hidden>
        {length}/{max}
      </span>
      <span className="visually-hidden">{t('counter', { length, max })}</span>
    </p>
  );
}
