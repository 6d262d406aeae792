import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EXACT_PAGES, MAX_PAGE, type PageCount } from '@/lib/shared/paging';
import { Button, ButtonLink } from './button';
import styles from './pagination.module.css';
import { PagingNav } from './paging-nav';

interface PaginationProps extends PageCount {
  page: number;
  hrefOf: (page: number) => string;
  /** Tells two lists on one screen apart. */
  label?: string;
  /** Off for a list that scrolls itself into view. */
  scroll?: boolean;
}

function Step({
  href,
  children,
  ...link
}: {
  href?: string;
  rel: string;
  scroll?: boolean;
  children: ReactNode;
}): ReactNode {
  return href ? (
    <ButtonLink variant="secondary" href={href} {...link}>
      {children}
    </ButtonLink>
  ) : (
    <Button variant="secondary" disabled>
      {children}
    </Button>
  );
}

export function Pagination({
  page,
  totalPages,
  totalIsExact,
  hrefOf,
  label,
  scroll,
}: PaginationProps): ReactNode {
  const t = useTranslations('common.pagination');
  if (totalPages === 0) return null;
  const hasNext = page < Math.min(totalPages, MAX_PAGE);

  return (
    <PagingNav page={page} className={styles.pagination} aria-label={label ?? t('label')}>
      <Step
        rel="prev"
        scroll={scroll}
        href={page > 1 ? hrefOf(Math.min(page - 1, totalPages)) : undefined}
      >
        <ArrowLeft size={18} />
        <span className={styles.word}>{t('previous')}</span>
      </Step>
      <p>
        {totalIsExact
          ? t('position', { page, total: totalPages })
          : t('positionOfMany', { page, total: Math.max(page, EXACT_PAGES) })}
      </p>
      <Step rel="next" scroll={scroll} href={hasNext ? hrefOf(page + 1) : undefined}>
        <span className={styles.word}>{t('next')}</span>
        <ArrowRight size={18} />
      </Step>
    </PagingNav>
  );
}
