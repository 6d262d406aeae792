import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { toQuery, type Filters } from '@/lib/search/filters';
import { withQuery } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { Notice } from '@/lib/ui/notice';
import { pagePath } from '@/lib/web/page-query';
import { PagedAdverts } from '../_lists/paged-adverts';
import styles from './browse.module.css';
import { FoundAdverts } from './found-adverts';
import type { ListRequest } from './list-request';
import { NoResults } from './no-results';
import type { Results } from './read-results';

const EAGER = 2;

export function ResultsHeading({
  filters,
  results,
}: {
  filters: Filters;
  results: Results;
}): ReactNode {
  const t = useTranslations('browse');
  if (toQuery(filters).size === 0) return <h2 className={styles.heading}>{t('latest')}</h2>;
  const { list, further } = results;
  const { count, totalIsExact, ignoredWords } = list.count === 0 && further ? further.list : list;
  return (
    <h2 className={styles.heading}>
      {totalIsExact
        ? t(ignoredWords ? 'found.closest' : 'found.count', { count })
        : t('found.moreThan', { count: count - 1 })}
    </h2>
  );
}

interface ResultListProps {
  path: string;
  request: ListRequest;
  results: Results;
}

/** A page of the list. The last page of matches by name is followed by matches in descriptions. */
export function ResultList({ path, request, results }: ResultListProps): ReactNode {
  const t = useTranslations('browse');
  const { filters, page, place } = request;
  const { list, further } = results;
  const correctedName = list.correctedName ?? further?.list.correctedName;
  const hrefOf = (changed: Filters): string => withQuery(path, toQuery(changed));

  return (
    <>
      {correctedName && <Notice>{t('corrected', { name: correctedName })}</Notice>}
      {(filters.maxWidth ?? filters.maxDepth ?? filters.maxHeight) && (
        <Notice>{t(filters.maxWidth && filters.maxDepth ? 'fitNote' : 'measureNote')}</Notice>
      )}
      {filters.fitsIn && <Notice>{t('spaceNote')}</Notice>}
      <PagedAdverts
        list={list}
        page={page}
        hrefOf={(number) => pagePath(path, number, toQuery(filters))}
        scroll={false}
        empty={!further && <NoResults filters={filters} place={place} hrefOf={hrefOf} />}
      >
        <FoundAdverts list={list} isGrouped={!filters.sort} eager={EAGER} />
      </PagedAdverts>
      {further && <FoundAdverts list={further.list} isGrouped eager={list.count > 0 ? 0 : EAGER} />}
      {further && further.list.totalPages > 1 && (
        <ButtonLink
          variant="secondary"
          href={pagePath(path, further.nextPage, toQuery(further.filters))}
          scroll={false}
          className={styles.more}
        >
          {t('found.more')}
        </ButtonLink>
      )}
    </>
  );
}
