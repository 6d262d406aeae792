import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { Link } from '@/lib/ui/link';
import type { ImportSummary } from '../schema';
import { totalOf } from './rows';
import styles from './rows.module.css';

export function EarlierImports({ imports }: { imports: ImportSummary[] }): ReactNode {
  const t = useTranslations('imports');
  return (
    <ul className={styles.earlier}>
      {imports.map(({ _id, fileName, state, counts }) => (
        <li key={_id}>
          <Link href={paths.import(_id)}>{fileName || t('row.unnamed')}</Link>
          <span className={styles.facts}>
            {t(`states.${state}`)} · {t('page.rows', { count: totalOf(counts) })}
          </span>
        </li>
      ))}
    </ul>
  );
}
