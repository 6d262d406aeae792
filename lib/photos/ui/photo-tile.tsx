import { ChevronLeft, ChevronRight, ImageIcon, TriangleAlert, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useCallback, useState, type DragEvent, type ReactNode } from 'react';
import { classes } from '@/lib/ui/classes';
import { photoPath, thumbnailPath } from '../photo';
import type { Entry } from './photo-list';
import styles from './photo-tile.module.css';

const DRAGGED_KEY = 'application/x-photo-key';

/** The chosen file, until the uploaded copy has loaded. Most browsers cannot show a HEIC. */
function LocalPreview({ file }: { file: File }): ReactNode {
  const [isShowable, setShowable] = useState(true);
  const load = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  return (
    isShowable && <img ref={load} alt="" decoding="async" onError={() => setShowable(false)} />
  );
}

interface PhotoTileProps {
  entry: Entry;
  index: number;
  count: number;
  /** By default, when there are others to change places with. */
  draggable?: boolean;
  /** Shows the whole picture, at a size at which a piece can be recognised. */
  isLarge?: boolean;
  onMove: (key: number, index: number) => void;
  onRetry: () => void;
  onRemove: () => void;
}

export function PhotoTile({
  entry,
  index,
  count,
  draggable = count > 1,
  isLarge,
  onMove,
  onRetry,
  onRemove,
}: PhotoTileProps): ReactNode {
  const t = useTranslations('photos.picker');
  const [isCopyShown, setCopyShown] = useState(false);
  const [isTarget, setTarget] = useState(false);
  const place = { position: index + 1 };
  const progress = entry.state === 'sending' ? entry.progress : 0;
  // A retry cannot help a file that is too large or is not a picture.
  const canRetry = entry.state === 'failed' && ![400, 413].includes(entry.error.status);

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes(DRAGGED_KEY)) return;
    event.preventDefault();
    setTarget(event.type === 'dragover');
    if (event.type === 'drop') onMove(Number(event.dataTransfer.getData(DRAGGED_KEY)), index);
  }

  // Not `disabled`, which would drop the focus when the photo reaches an end.
  const mover = (label: string, to: number, icon: ReactNode): ReactNode => {
    const isPossible = to >= 0 && to < count;
    return (
      <button
        type="button"
        aria-label={label}
        aria-disabled={!isPossible}
        onClick={() => isPossible && onMove(entry.key, to)}
      >
        {icon}
      </button>
    );
  };

  return (
    <li
      className={classes(
        styles.tile,
        isLarge && styles.large,
        isTarget && styles.target,
        entry.state === 'failed' && styles.failed,
      )}
      draggable={draggable}
      onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_KEY, String(entry.key))}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <div className={styles.picture}>
        {entry.state === 'failed' ? <TriangleAlert aria-hidden /> : <ImageIcon aria-hidden />}
        {entry.file && !isCopyShown && <LocalPreview file={entry.file} />}
        {entry.state === 'done' && (
          <img
            src={isLarge ? photoPath(entry.photo._id, 'small') : thumbnailPath(entry.photo._id)}
            loading={entry.file ? undefined : 'lazy'}
            alt={t('photo', place)}
            onLoad={() => setCopyShown(true)}
          />
        )}
        {index === 0 && entry.state === 'done' && (
          <span className={styles.cover}>{t('cover')}</span>
        )}
        {(entry.state === 'waiting' || entry.state === 'sending') && (
          <div className={styles.progress}>
            {progress === 1 && t('preparing')}
            <progress aria-label={t('uploading', place)} value={progress} />
          </div>
        )}
        {canRetry && (
          <button
            type="button"
            className={styles.retry}
            aria-label={t('retryPhoto', place)}
            onClick={onRetry}
          >
            {t('retry')}
          </button>
        )}
      </div>
      <button
        type="button"
        className={styles.remove}
        aria-label={t('remove', place)}
        onClick={onRemove}
      >
        <X size={16} aria-hidden />
      </button>
      {count > 1 && (
        <div className={styles.movers}>
          {mover(t('earlier', place), index - 1, <ChevronLeft size={18} aria-hidden />)}
          {mover(t('later', place), index + 1, <ChevronRight size={18} aria-hidden />)}
        </div>
      )}
    </li>
  );
}
