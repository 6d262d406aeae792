import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '@/lib/ui/button';
import { classes } from '@/lib/ui/classes';
import type { Phrase } from '../phrases';
import styles from './bubble.module.css';
import { smallCopyOf, type ShownPhoto } from './photo-address';

const FOLDED_LINES = 8;
const PHOTO_SIDE = 240;

export interface Body {
  text?: string;
  phrase?: Phrase;
  photo?: ShownPhoto;
}

/** Line breaks are kept, but a text made of them does not get the whole screen. */
function Text({ text }: { text: string }): ReactNode {
  const t = useTranslations('chat.room');
  const [isWhole, setWhole] = useState(false);
  const compact = text.replace(/\n\s*\n/g, '\n\n');
  const isTall = compact.split('\n').length > FOLDED_LINES;
  return (
    <>
      <p className={styles.text} dir="auto">
        <span className={classes(isTall && !isWhole && styles.folded)}>{compact}</span>
      </p>
      {isTall && (
        <Button variant="quiet" small aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {t(isWhole ? 'less' : 'whole')}
        </Button>
      )}
    </>
  );
}

/** `from` is missing on the reader's own messages. */
export function MessageBody({ text, phrase, photo, from }: Body & { from?: string }): ReactNode {
  const t = useTranslations('chat');
  const words = phrase ? t(`phrases.${phrase}`) : text;
  const scale = photo ? Math.min(1, PHOTO_SIDE / Math.max(photo.width, photo.height)) : 1;
  return (
    <>
      {photo && (
        <a href={photo.path} target="_blank" className={styles.photo}>
          <img
            src={smallCopyOf(photo)}
            alt={from ? t('photo.from', { username: from }) : t('photo.yours')}
            width={Math.round(photo.width * scale)}
            height={Math.round(photo.height * scale)}
            loading="lazy"
          />
        </a>
      )}
      {words && <Text text={words} />}
    </>
  );
}
