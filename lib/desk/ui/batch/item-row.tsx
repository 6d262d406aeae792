import { ArrowUpToLine, Scissors, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import {
  CategoryField,
  DescriptionField,
  NameField,
  PriceField,
} from '@/lib/adverts/ui/advert-fields';
import { EarlierNotice } from '@/lib/adverts/ui/draft-notices';
import { MoreDetails } from '@/lib/adverts/ui/more-details';
import { useFields } from '@/lib/adverts/ui/use-fields';
import { PhotoTile } from '@/lib/photos/ui/photo-tile';
import { useUploadProblems } from '@/lib/photos/ui/use-upload-problems';
import { truncate } from '@/lib/shared/text';
import { Button } from '@/lib/ui/button';
import type { Batch } from './batch';
import type { BatchItem } from './batch-item';
import styles from './batch.module.css';
import type { Holdup } from './use-publishing';

interface ItemProps {
  batch: Batch;
  item: BatchItem;
}

interface ItemRowProps extends ItemProps {
  position: number;
  canJoin: boolean;
  /** From the press on Publish, while the list waits for photos and then while it is sent. */
  stage?: 'uploading' | 'publishing';
  holdup?: Holdup;
  onMend: (field: string) => void;
  onChoose: (isSame: boolean) => void;
}

function Pictures({ batch, item }: ItemProps): ReactNode {
  const entries = batch.entriesOf(item);
  if (entries.length === 0) return null;
  return (
    <ol className={styles.pictures}>
      {entries.map((entry, index) => (
        <PhotoTile
          key={entry.key}
          {...{ entry, index }}
          count={entries.length}
          isLarge={index === 0}
          draggable
          onMove={(photo, to) => batch.movePhoto(photo, item, to)}
          onRetry={() => batch.retryPhoto(entry.key)}
          onRemove={() => batch.removePhoto(entry.key)}
        />
      ))}
    </ol>
  );
}

function LastJoin({ batch, item }: ItemProps): ReactNode {
  const t = useTranslations('desk.batch');
  const join = item.joins.at(-1);
  if (!join) return null;
  const name = truncate(join.draft.changes.name?.trim() ?? '', 30);
  return (
    <p role="status" className={styles.joined}>
      {name ? t('joined', { name }) : t('joinedUnnamed')}
      <Button variant="secondary" small onClick={() => batch.undoJoin(item)}>
        {t('undo')}
      </Button>
    </p>
  );
}

export function ItemRow(props: ItemRowProps): ReactNode {
  const { batch, item, position, canJoin, stage, holdup, onMend, onChoose } = props;
  const { errors = {}, earlier } = holdup ?? {};
  const t = useTranslations('desk.batch');
  const fields = useFields(item.draft, { errors, mend: onMend, busy: !!stage });
  const problems = [...useUploadProblems(batch.entriesOf(item)), errors.item ?? []].flat();

  return (
    <fieldset className={styles.item} disabled={stage === 'publishing'}>
      <legend className="visually-hidden">{t('piece', { position })}</legend>
      <Pictures {...{ batch, item }} />
      <div className={styles.words}>
        <NameField {...fields} />
        <PriceField {...fields} />
        <CategoryField {...fields} />
        <MoreDetails {...fields} hint={t('more')}>
          <DescriptionField {...fields} hint={t('descriptionHint')} />
        </MoreDetails>
        <LastJoin {...{ batch, item }} />
        {problems.map((problem) => (
          <p key={problem} role="alert" tabIndex={-1} data-problem className={styles.problem}>
            {problem}
          </p>
        ))}
        {earlier && (
          <EarlierNotice
            name={earlier.name}
            hasPhotos={earlier.images.length > 0}
            busy={!!stage}
            onChoose={onChoose}
          />
        )}
      </div>
      <div className={styles.tools}>
        {canJoin && (
          <Button variant="quiet" small onClick={() => batch.joinWithPrevious(item)}>
            <ArrowUpToLine size={16} aria-hidden />
            {t('join')}
          </Button>
        )}
        {item.photos.length > 1 && (
          <Button variant="quiet" small onClick={() => batch.splitOffLastPhoto(item)}>
            <Scissors size={16} aria-hidden />
            {t('split')}
          </Button>
        )}
        <Button variant="quiet" small onClick={() => batch.remove(item)}>
          <Trash2 size={16} aria-hidden />
          {t('remove')}
        </Button>
      </div>
    </fieldset>
  );
}
