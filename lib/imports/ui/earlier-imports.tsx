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
      {imports.map((one) => (
        <li key={one._id}>
          <Link href={paths.import(one._id)}>{one.fileName || t('row.unnamed')}</Link>
          <span className={styles.facts}>
            {t(`states.${one.state}`)} · {t('page.rows', { count: totalOf(one) })}
          </span>
        </li>
      ))}
    </ul>
  );
}
