import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { formatPriceOrFree, toCents } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { truncate } from '@/lib/shared/text';
import { Link } from '@/lib/ui/link';
import { LinkTabs } from '@/lib/ui/link-tabs';
import type { ImportRow, ImportSummary } from '../schema';
import { ACTIONS, type Action } from '../terms';
import styles from './rows.module.css';
import { useRowSummary } from './use-row-summary';

export function totalOf(counts: ImportSummary['counts'], action?: Action): number {
  return action ? counts[action] : ACTIONS.reduce((sum, one) => sum + counts[one], 0);
}

export function RowTabs({ summary, shown }: { summary: ImportSummary; shown?: Action }): ReactNode {
  const t = useTranslations('imports.tabs');
  const actions = [undefined, ...ACTIONS.filter((action) => summary.counts[action] > 0)];
  const tabs = actions.map((action) => ({
    href: paths.import(summary._id) + (action ? `?show=${action}` : ''),
    text: t(action ?? 'all', { count: totalOf(summary.counts, action) }),
    isCurrent: action === shown,
  }));
  return <LinkTabs label={t('label')} tabs={tabs} />;
}

/** The list shows each row's number already. */
const withoutRow = ({ localMessage }: ImportRow['notes'][number]): string =>
  localMessage.replace(/^\S+ \d+, /, '');

/** Those that several rows have, such as where their photos are, which are said once. */
function commonNotes(rows: ImportRow[]): string[] {
  const notes = rows.flatMap(({ action, notes }) =>
    action === 'skip' ? [] : notes.map(withoutRow),
  );
  const isCommon = (note: string): boolean =>
    notes.filter((one) => one === note).length > Math.max(2, rows.length / 2);
  return [...new Set(notes)].filter(isCommon);
}

export function RowList({ rows }: { rows: ImportRow[] }): ReactNode {
  const t = useTranslations('imports');
  const locale = useLocale();
  const summaryOf = useRowSummary();
  const common = commonNotes(rows);
  const say = (className: string | undefined) => (text: string) => (
    <p key={text} className={className}>
      {text}
    </p>
  );
  return (
    <>
      {common.map(say(styles.note))}
      <ol className={styles.rows}>
        {rows.map((one) => {
          const {
            row,
            action,
            advert: { _id, price, ...advert },
            errors,
            notes,
          } = one;
          const name = truncate(advert.name || advert.reference || t('row.unnamed'), 100);
          const amount = price === undefined ? [] : [formatPriceOrFree(toCents(price), locale)];
          return (
            <li key={row} value={row}>
              <span className={styles.number}>{row}</span>
              <div className={styles.words}>
                <strong>
                  {_id ? <Link href={paths.advert({ _id, name })}>{name}</Link> : name}
                </strong>
                <p className={styles.facts}>{[...amount, ...summaryOf(one)].join(' · ')}</p>
                {errors.map(withoutRow).map(say(styles.wrong))}
                {notes
                  .map(withoutRow)
                  .filter((note) => !common.includes(note))
                  .map(say(styles.note))}
              </div>
              <span className={styles.action} data-action={action}>
                {t(`actions.${action}`)}
              </span>
            </li>
          );
        })}
      </ol>
    </>
  );
}
