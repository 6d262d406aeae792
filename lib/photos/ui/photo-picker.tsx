'use client';

import { ImagePlus } from 'lucide-react';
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
import { useDescribeFailure } from '@/lib/ui/failure';
import { describedBy, FieldNotes } from '@/lib/ui/field';
import field from '@/lib/ui/field.module.css';
import { MAX_PHOTOS, type Photo } from '../photo';
import { PhotoList } from './photo-list';
import styles from './photo-picker.module.css';
import { PhotoTile } from './photo-tile';
import { sendPhoto } from './send-photo';
import { useIncomingFiles } from './use-incoming-files';

export interface PhotoPickerHandle {
  /** Waits for uploads. The ids in order, or null (and the picker says why) if one has failed. */
  settled(): Promise<string[] | null>;
}

interface PhotoPickerProps {
  /** Read once. Give the picker a new `key` to start it afresh. */
  initial: Photo[];
  error?: string;
  /** Called when the uploaded photos, their order, or the number of the others change. */
  onChange?: (uploaded: Photo[], unfinished: number) => void;
  ref?: Ref<PhotoPickerHandle>;
}

export function PhotoPicker({ initial, error, onChange, ref }: PhotoPickerProps): ReactNode {
  const t = useTranslations('photos.picker');
  const common = useTranslations('common');
  const describe = useDescribeFailure();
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
  const isDragging = useIncomingFiles(add);

  useImperativeHandle(ref, () => ({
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

  const failures = entries.flatMap((entry, index) => {
    if (entry.state !== 'failed') return [];
    const reason =
      entry.error.status === 413 ? common('errors.imageTooLarge') : describe(entry.error).message;
    return [t('failed', { position: index + 1, name: entry.file?.name ?? '', reason })];
  });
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
      <div className={classes(styles.zone, isDragging && styles.dragging)}>
        <ImagePlus aria-hidden />
        <p id={`${id}-how`}>
          <strong>{t(count === 0 ? 'add' : count < MAX_PHOTOS ? 'addMore' : 'full')}</strong>{' '}
          {t(count < MAX_PHOTOS ? 'how' : 'makeRoom', { max: MAX_PHOTOS })}
        </p>
        <input
          ref={input}
          id={id}
          type="file"
          accept="image/*,.heic,.heif"
          multiple
          aria-invalid={notes.error ? true : undefined}
          aria-describedby={classes(`${id}-how`, `${id}-problems`, describedBy(id, notes))}
          onChange={({ currentTarget }) => {
            add([...(currentTarget.files ?? [])]);
            // Otherwise choosing the same file again would go unnoticed.
            currentTarget.value = '';
          }}
        />
      </div>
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
