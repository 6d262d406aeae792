import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TAGS, type Tag } from '@/lib/shared/vocabulary';
import { classes } from '@/lib/ui/classes';
import { Link } from '@/lib/ui/link';
import type { Filters } from '../filters';
import styles from './tag-filter.module.css';

const PICTURES: Record<Tag, string> = {
  Decoration: 'decoration',
  Ilumination: 'lighting',
  Forniture: 'furniture',
  Garden: 'garden',
};

interface TagFilterProps {
  filters: Filters;
  hrefOf: (filters: Filters) => string;
}

export function TagFilter({ filters, hrefOf }: TagFilterProps): ReactNode {
  const t = useTranslations();
  return (
    <nav aria-label={t('browse.categories')} className={styles.tags}>
      {TAGS.map((tag) => {
        const isOn = filters.tag.includes(tag);
        const toggled = isOn ? filters.tag.filter((other) => other !== tag) : [...filters.tag, tag];
        return (
          <Link
            key={tag}
            href={hrefOf({ ...filters, tag: toggled })}
            scroll={false}
            className={classes(styles.tag, styles[PICTURES[tag]])}
            aria-current={isOn || undefined}
          >
            <img src={`/art/category-${PICTURES[tag]}.svg`} alt="" width={48} height={48} />
            {t(`common.tags.${tag}`)}
          </Link>
        );
      })}
    </nav>
  );
}
