import { ArrowUpToLine, Scissors, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PriceGuide, Suggestion } from '@/lib/adverts/ui/suggestion';
import { useAdvice } from '@/lib/adverts/ui/use-advice';
import { PhotoTile } from '@/lib/photos/ui/photo-tile';
import { useUploadProblems } from '@/lib/photos/ui/use-upload-problems';
import { TAGS } from '@/lib/shared/vocabulary';
import { Button } from '@/lib/ui/button';
import { Choice } from '@/lib/ui/choices';
import { Field, Select, TextArea } from '@/lib/ui/field';
import type { Batch, BatchView, Words } from './batch';
import styles from './batch.module.css';
import type { PieceErrors } from './use-publishing';

interface PieceRowProps {
  batch: Batch;
  piece: BatchView['pieces'][number];
  position: number;
  canJoin: boolean;
  /** While the list is being published. */
  isLocked: boolean;
  errors?: PieceErrors;
  onMend: (field: string) => void;
}

function Pictures({ batch, piece }: Pick<PieceRowProps, 'batch' | 'piece'>): ReactNode {
  return (
    <ol className={styles.pictures}>
      {piece.entries.map((entry, index) => (
        <PhotoTile
          key={entry.key}
          {...{ entry, index }}
          count={piece.entries.length}
          draggable
          onMove={(photo, to) => batch.movePhoto(photo, piece.key, to)}
          onRetry={() => batch.retryPhoto(entry.key)}
          onRemove={() => batch.removePhoto(entry.key)}
        />
      ))}
    </ol>
  );
}

export function PieceRow(props: PieceRowProps): ReactNode {
  const { batch, piece, position, canJoin, isLocked, errors = {}, onMend } = props;
  const t = useTranslations();
  const problems = [...useUploadProblems(piece.entries), errors.piece ?? []].flat();

  function reword(words: Partial<Words>, field: string): void {
    batch.reword(piece.key, words);
    onMend(field);
  }

  const advice = useAdvice({ name: piece.name, description: '' }, ({ tags: [tag = ''] }) => {
    if (!piece.isTagChosen && !isLocked && tag !== piece.tag) reword({ tag }, 'tags');
  });

  const bind = (name: 'name' | 'price' | 'description') => ({
    label: t(`adverts.form.${name}`),
    value: piece[name],
    error: errors[name],
    autoComplete: 'off',
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) =>
      reword({ [name]: currentTarget.value }, name),
  });

  return (
    <fieldset className={styles.piece} disabled={isLocked}>
      <legend className="visually-hidden">{t('desk.batch.piece', { position })}</legend>
      {piece.entries.length > 0 && <Pictures batch={batch} piece={piece} />}
      <div className={styles.words}>
        <Field {...bind('name')} className={styles.wide} />
        <Field
          {...bind('price')}
          {...(piece.free && { value: '', disabled: true })}
          inputMode="decimal"
        />
        <Select
          label={t('desk.batch.category')}
          value={piece.tag}
          error={errors.tags}
          hint={
            piece.tag && !piece.isTagChosen && <Suggestion>{t('desk.batch.suggested')}</Suggestion>
          }
          onChange={({ currentTarget: { value } }) =>
            reword({ tag: value, isTagChosen: !!value }, 'tags')
          }
        >
          <option value="">{t('desk.batch.fromName')}</option>
          {TAGS.map((tag) => (
            <option key={tag} value={tag}>
              {t(`common.tags.${tag}`)}
            </option>
          ))}
        </Select>
        {advice.price && !piece.free && (
          <p className={styles.guide}>
            <PriceGuide guide={advice.price} />
          </p>
        )}
        <details className={styles.wide}>
          <summary>{t('desk.batch.more')}</summary>
          <TextArea {...bind('description')} hint={t('desk.batch.descriptionHint')} rows={3} />
          <Choice
            label={t('adverts.form.free')}
            checked={!!piece.free}
            onChange={({ currentTarget }) =>
              reword({ free: currentTarget.checked ? 'true' : '' }, 'price')
            }
          />
        </details>
      </div>
      {problems.map((problem) => (
        <p key={problem} role="alert" tabIndex={-1} data-problem className={styles.problem}>
          {problem}
        </p>
      ))}
      <div className={styles.tools}>
        {canJoin && (
          <Button variant="quiet" small onClick={() => batch.joinWithPrevious(piece.key)}>
            <ArrowUpToLine size={16} aria-hidden />
            {t('desk.batch.join')}
          </Button>
        )}
        {piece.entries.length > 1 && (
          <Button variant="quiet" small onClick={() => batch.splitOffLastPhoto(piece.key)}>
            <Scissors size={16} aria-hidden />
            {t('desk.batch.split')}
          </Button>
        )}
        <Button variant="quiet" small onClick={() => batch.remove(piece.key)}>
          <Trash2 size={16} aria-hidden />
          {t('desk.batch.remove')}
        </Button>
      </div>
    </fieldset>
  );
}
