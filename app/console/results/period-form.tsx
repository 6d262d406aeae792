import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { dayOf } from '@/lib/shared/dates';
import type { MessageKey } from '@/lib/shared/messages';
import { withQuery } from '@/lib/shared/paths';
import { Button } from '@/lib/ui/button';
import { Field } from '@/lib/ui/field';
import { Link } from '@/lib/ui/link';
import styles from './page.module.css';

const ENDS = ['from', 'to'] as const;
type Days = Record<(typeof ENDS)[number], string>;

interface PeriodFormProps {
  /** The page that takes the days. */
  path: string;
  typed: Days;
  problems: { path: PropertyKey[]; message: string }[];
}

export function PeriodForm({ path, typed, problems }: PeriodFormProps): ReactNode {
  const t = useTranslations('results.period');
  const translate = useTranslations() as (key: MessageKey) => string;
  const year = Number(dayOf(new Date()).slice(0, 4));
  const usual = {
    all: { from: '', to: '' },
    thisYear: { from: `${year}-01-01`, to: '' },
    lastYear: { from: `${year - 1}-01-01`, to: `${year - 1}-12-31` },
  };
  const queryOf = (days: Days) =>
    new URLSearchParams(Object.entries(days).filter(([, day]) => day));

  return (
    <div className={styles.period}>
      <form action={path} className={styles.days}>
        {ENDS.map((end) => {
          const problem = problems.find((one) => one.path[0] === end);
          return (
            <Field
              key={end + typed[end]}
              type="date"
              name={end}
              label={t(end)}
              defaultValue={typed[end]}
              error={problem && translate(problem.message as MessageKey)}
            />
          );
        })}
        <Button type="submit" variant="secondary">
          {t('show')}
        </Button>
      </form>
      <nav aria-label={t('label')} className={styles.usual}>
        {(Object.keys(usual) as (keyof typeof usual)[]).map((name) => (
          <Link
            key={name}
            href={withQuery(path, queryOf(usual[name]))}
            aria-current={ENDS.every((end) => typed[end] === usual[name][end]) || undefined}
          >
            {t(name)}
          </Link>
        ))}
      </nav>
    </div>
  );
}
