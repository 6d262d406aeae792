'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Choice, Choices } from '@/lib/ui/choices';
import styles from './rows.module.css';
import { useDecision } from './use-decision';
import type { WordedDifference } from './use-row-words';

interface OfRow {
  importId: string;
  row: number;
}

/** The box that leaves a row out. */
export function RowBox({ importId, row, leftOut }: OfRow & { leftOut: boolean }): ReactNode {
  const t = useTranslations('imports.row');
  const { value, decide, failureNotice } = useDecision(importId, leftOut, (next) => ({
    row,
    leftOut: next,
  }));
  return (
    <>
      <Choice
        className={styles.box}
        label={<span className="visually-hidden">{t('include', { row })}</span>}
        checked={!value}
        onChange={() => decide(!value)}
      />
      {failureNotice && <div className={styles.failure}>{failureNotice}</div>}
    </>
  );
}

/** For each field that changed on both sides, which value counts. */
export function Conflicts({
  importId,
  row,
  conflicts,
}: OfRow & { conflicts: WordedDifference[] }): ReactNode {
  const t = useTranslations('imports.row');
  const { value, decide, failureNotice } = useDecision(
    importId,
    conflicts.flatMap(({ field, isTaken }) => (isTaken ? field : [])),
    (take) => ({ row, take }),
  );
  return (
    <div className={styles.conflicts}>
      {conflicts.map(({ field, label, site, sheet }) => (
        <Choices
          key={field}
          type="radio"
          name={`${field}-${row}`}
          label={t('which', { label })}
          options={[
            { value: 'site', label: t('onSite', { value: site }) },
            { value: 'sheet', label: t('inSheet', { value: sheet }) },
          ]}
          values={[value.includes(field) ? 'sheet' : 'site']}
          onChange={([side]) =>
            decide([...value.filter((one) => one !== field), ...(side === 'sheet' ? [field] : [])])
          }
        />
      ))}
      {failureNotice}
    </div>
  );
}
