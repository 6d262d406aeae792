import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ImportRow } from '../schema';
import { Conflicts } from './row-controls';
import styles from './rows.module.css';
import { useRowWords } from './use-row-words';

/** Old and new of all that a row changes, and what it leaves as the site has it. */
export function RowChanges({ row, previewId }: { row: ImportRow; previewId?: string }): ReactNode {
  const t = useTranslations('imports');
  const differences = row.differences.map(useRowWords().worded);
  const isAsked = !!previewId && row.leftOut === false;
  const conflicts = differences.filter(({ changedIn }) => isAsked && changedIn === 'both');
  const settled = differences.filter((one) => !conflicts.includes(one));
  const changes = row.leftOut ? [] : settled.filter(({ isTaken }) => isTaken);
  const { photoCounts, photoCount } = row;
  return (
    <>
      {changes.map(({ field, label, site, sheet }) => (
        <p key={field} className={styles.change}>
          {label}: <del>{site}</del> → <ins>{sheet}</ins>
        </p>
      ))}
      {photoCounts && !row.leftOut && (
        <p className={styles.change}>
          {t('fields.photos')}: <del>{photoCounts.before}</del> → <ins>{photoCounts.after}</ins>
          {photoCount > 0 && ` (${t('row.newPhotos', { count: photoCount })})`}
          {photoCount === 0 &&
            photoCounts.before === photoCounts.after &&
            ` (${t('row.reordered')})`}
        </p>
      )}
      {settled
        .filter((one) => !changes.includes(one))
        .map(({ field, label, site, sheet }) => (
          <p key={field} className={styles.facts}>
            {t('row.kept', { label, site, sheet })}
          </p>
        ))}
      {previewId && conflicts.length > 0 && (
        <Conflicts importId={previewId} row={row.row} conflicts={conflicts} />
      )}
    </>
  );
}
