import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ChosenPlace } from '@/lib/places/place';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { Link } from '@/lib/ui/link';
import type { Filters } from '../filters';
import styles from './filter-chips.module.css';
import { useFilterLabels } from './use-filter-labels';

interface FilterChipsProps {
  filters: Filters;
  place?: ChosenPlace;
  hrefOf: (filters: Filters) => string;
  /** Further actions on the whole search. */
  children?: ReactNode;
}

export function FilterChips({ filters, place, hrefOf, children }: FilterChipsProps): ReactNode {
  const t = useTranslations('browse.chips');
  const labels = useFilterLabels()(filters, place);
  if (labels.length === 0) return null;

  return (
    <div role="group" aria-label={t('label')} className={styles.chips}>
      {labels.map(({ label, without }) => (
        <Link
          key={label}
          href={hrefOf(without)}
          scroll={false}
          className={styles.chip}
          aria-label={t('remove', { filter: label })}
        >
          <span>{label}</span>
          <X size={14} />
        </Link>
      ))}
      <ButtonLink href={paths.home} scroll={false} variant="quiet" small>
        {t('clear')}
      </ButtonLink>
      {children}
    </div>
  );
}
