'use client';

import { useTranslations } from 'next-intl';
import {
  useEffect,
  useEffectEvent,
  useId,
  useImperativeHandle,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
  type Ref,
} from 'react';
import { classes } from '@/lib/ui/classes';
import { describedBy, FieldNotes } from '@/lib/ui/field';
import field from '@/lib/ui/field.module.css';
import { MAX_PHOTOS, type Photo } from '../photo';
import { DropZone } from './drop-zone';
import { PhotoList } from './photo-list';
import styles from './photo-picker.module.css';
import { PhotoTile } from './photo-tile';
import { renewPhotos } from './renew-photos';
import { sendPhoto } from './send-photo';
import { useUploadProblems } from './use-upload-problems';

export interface PhotoPickerHandle {
  /** Waits for uploads. The ids in order, or null (and the picker says why) if one has failed. */
  settled(): Promise<string[] | null>;
  /** Sends again the photos that got no answer. */
  retryUnanswered(): void;
}

interface PhotoPickerProps {
  /** Read once. Give the picker a new `key` to start it afresh. */
  initial: Photo[];
  error?: string;
  /** Called when the uploaded photos, their order, or the number of the others change. */
  onChange?: (uploaded: Photo[], unfinished: number) => void;
  /** For photos out of a draft: they are renewed, and this is told how many were gone. */
  onLost?: (count: number) => void;
  ref?: Ref<PhotoPickerHandle>;
}

export function PhotoPicker({
  initial,
  error,
  onChange,
  onLost,
  ref,
}: PhotoPickerProps): ReactNode {
  const t = useTranslations('photos.picker');
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [list] = useState(() => new PhotoList(initial, sendPhoto));
  const entries = useSyncExternalStore(list.subscribe, list.entries, list.entries);
  const [news, setNews] = useState('');
  const [leftOut, setLeftOut] = useState(0);
  const [isHeldUp, setHeldUp] = useState(false);

  function add(files: File[]): void {
    const count = list.add(files);
    setLeftOut(files.length - count);
    setHeldUp(false);
    if (count > 0) setNews(t('added', { count }));
  }

  useImperativeHandle(ref, () => ({
    retryUnanswered: () => list.retryUnanswered(),
    async settled() {
      const ids = await list.settled();
      setHeldUp(!ids);
      if (!ids) input.current?.focus();
      return ids;
    },
  }));

  const report = useEffectEvent((before: Photo[], after: Photo[]) => {
    if (after.length > before.length) {
      setNews(t('uploaded', { done: after.length, count: list.entries().length }));
    }
    onChange?.(after, list.entries().length - after.length);
  });
  useEffect(() => {
    const read = () => ({ photos: list.uploaded(), count: list.entries().length });
    let before = read();
    return list.subscribe(() => {
      const after = read();
      if (JSON.stringify(after) !== JSON.stringify(before)) report(before.photos, after.photos);
      before = after;
    });
  }, [list]);

  const renew = useEffectEvent(async () => {
    const lost = onLost && (await renewPhotos(list.entries(), (key) => list.remove(key)));
    if (lost) onLost(lost);
  });
  useEffect(() => void renew(), []);

  const failures = useUploadProblems(entries);
  const count = entries.length;
  const notes = {
    hint: count > 1 && t('hint', { count, max: MAX_PHOTOS }),
    error: isHeldUp && failures.length > 0 ? t('unsettled') : error,
  };

  return (
    <div className={field.field}>
      <label htmlFor={id} className={field.label}>
        {t('label')}
      </label>
      {count > 0 && (
        <ol className={styles.tiles}>
          {entries.map((entry, index) => (
            <PhotoTile
              key={entry.key}
              {...{ entry, index, count }}
              onMove={(key, to) => {
                list.move(key, to);
                setNews(t('moved', { position: to + 1, count }));
              }}
              onRetry={() => {
                list.retry(entry.key);
                input.current?.focus();
              }}
              onRemove={() => {
                list.remove(entry.key);
                setLeftOut(0);
                setNews(t('removed', { position: index + 1, count: count - 1 }));
                input.current?.focus();
              }}
            />
          ))}
        </ol>
      )}
      <DropZone
        ref={input}
        id={id}
        onFiles={add}
        aria-invalid={notes.error ? true : undefined}
        aria-describedby={classes(`${id}-problems`, describedBy(id, notes))}
      >
        <strong>{t(count === 0 ? 'add' : count < MAX_PHOTOS ? 'addMore' : 'full')}</strong>{' '}
        {t(count < MAX_PHOTOS ? 'how' : 'makeRoom', { max: MAX_PHOTOS })}
      </DropZone>
      <FieldNotes id={id} {...notes} />
      <div
        id={`${id}-problems`}
        aria-live="assertive"
        className={classes(field.error, styles.problems)}
      >
        {failures.map((failure) => (
          <p key={failure}>{failure}</p>
        ))}
        {leftOut > 0 && <p>{t('leftOut', { count: leftOut, max: MAX_PHOTOS })}</p>}
      </div>
      <p aria-live="polite" className="visually-hidden">
        {news}
      </p>
    </div>
  );
}
