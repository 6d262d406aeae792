import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '@/lib/ui/notice';
import type { ImportSummary } from '../schema';
import styles from './forms.module.css';

/** A longer list is folded. */
const MOST_IN_SIGHT = 6;

function Names({ title, names }: { title: string; names: string[] }): ReactNode {
  if (names.length === 0) return null;
  if (names.length <= MOST_IN_SIGHT)
    return (
      <p>
        {title}: {names.join(', ')}
      </p>
    );
  return (
    <details>
      <summary>{title}</summary>
      <p>{names.join(', ')}</p>
    </details>
  );
}

/** How the sheet was understood, and what of the upload is not used. */
export function SheetReading({ summary }: { summary: ImportSummary }): ReactNode {
  const { state, layout, unusedColumns, unusedStockColumns, unusedFiles, priceOptions } = summary;
  const t = useTranslations('imports.reading');
  const areAllNamed = unusedFiles.count === unusedFiles.names.length;
  return (
    <>
      <div className={styles.reading}>
        <p>{t(`layouts.${layout}`)}</p>
        <Names title={t('columns', { count: unusedColumns.length })} names={unusedColumns} />
        {priceOptions.length === 0 && (
          <Names
            title={t('files', { count: unusedFiles.count })}
            names={areAllNamed ? unusedFiles.names : [...unusedFiles.names, '…']}
          />
        )}
      </div>
      {state === 'preview' && unusedStockColumns.length > 0 && (
        <Notice>
          {t('stock', { count: unusedStockColumns.length, names: unusedStockColumns.join(', ') })}
        </Notice>
      )}
    </>
  );
}
