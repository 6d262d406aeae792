import { ChevronDown, Languages } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { classes } from '@/lib/ui/classes';
import { phrasesFor, type Phrase, type Situation } from '../phrases';
import styles from './phrase-picker.module.css';

interface PhrasePickerProps {
  situation: Situation;
  otherName: string;
  onPick: (phrase: Phrase) => void;
}

/** A row of the phrases that fit the moment, which opens into all of them. */
export function PhrasePicker({ situation, otherName, onPick }: PhrasePickerProps): ReactNode {
  const t = useTranslations('chat');
  const [isOpen, setOpen] = useState(false);
  const { all, fitting } = phrasesFor(situation);
  const Icon = isOpen ? ChevronDown : Languages;

  function pick(phrase: Phrase, { detail: clicks }: MouseEvent): void {
    if (clicks > 1) return;
    setOpen(false);
    onPick(phrase);
  }

  return (
    <div
      role="group"
      aria-label={t('room.phrases')}
      className={classes(styles.picker, isOpen && styles.open)}
    >
      <button
        type="button"
        className={styles.toggle}
        aria-label={t('room.allPhrases')}
        title={t('room.allPhrases')}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon size={20} aria-hidden />
      </button>
      {/* The key scrolls it back to its start, where the replies are. */}
      <div key={`${situation.heard} ${situation.moment}`} className={styles.phrases}>
        {isOpen && <p>{t('room.phrasesHint', { username: otherName })}</p>}
        {(isOpen ? [...new Set([...fitting, ...all])] : fitting).map((phrase) => (
          <button key={phrase} type="button" onClick={(event) => pick(phrase, event)}>
            {t(`phrases.${phrase}`)}
          </button>
        ))}
      </div>
    </div>
  );
}
