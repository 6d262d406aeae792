import { SendHorizontal } from 'lucide-react';
import { useTranslations } from 'next-intl';
import {
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { lengthOf, tidy } from '@/lib/shared/text';
import { Button } from '@/lib/ui/button';
import { KEPT_DAYS, MAX_MESSAGE_LENGTH } from '../limits';
import styles from './composer.module.css';

interface ComposerProps {
  /** Hidden rather than removed, so a draft is still there afterwards. */
  hidden: boolean;
  onSend: (text: string) => void;
}

export function Composer({ hidden, onSend }: ComposerProps): ReactNode {
  const t = useTranslations('chat.room');
  const noteId = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useState('');
  const text = tidy(draft);
  const length = lengthOf(text);
  const excess = length - MAX_MESSAGE_LENGTH;
  const canSend = length > 0 && excess <= 0;

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    field.current?.focus();
    if (!canSend) return;
    onSend(text);
    setDraft('');
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) submit(event);
  }

  return (
    <form className={styles.composer} hidden={hidden} onSubmit={submit}>
      <textarea
        ref={field}
        rows={1}
        value={draft}
        placeholder={t('placeholder')}
        enterKeyHint="send"
        aria-label={t('message')}
        aria-describedby={noteId}
        aria-invalid={excess > 0 || undefined}
        onChange={(event) => setDraft(event.target.value)}
        onKeyDown={sendOnEnter}
      />
      {/* Pressing it must not take the focus, or a phone would fold its keyboard away. */}
      <Button
        type="submit"
        aria-disabled={!canSend}
        onMouseDown={(event) => event.preventDefault()}
      >
        <SendHorizontal size={18} aria-hidden />
        <span className={styles.send}>{t('send')}</span>
      </Button>
      <p id={noteId} className={styles.note}>
        <span>
          {excess <= 0 && t('kept', { days: KEPT_DAYS })}
          <span aria-live="polite">{excess > 0 && t('tooLong', { count: excess })}</span>
        </span>
        <span aria-hidden>
          {length}/{MAX_MESSAGE_LENGTH}
        </span>
        <span className="visually-hidden">{t('counter', { length, max: MAX_MESSAGE_LENGTH })}</span>
      </p>
    </form>
  );
}
