import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { searchAdverts } from '@/lib/adverts/server/queries';
import { SaveSearchButton } from '@/lib/alerts/ui/save-search-button';
import { toQuery, type Filters } from '@/lib/search/filters';
import { FilterChips } from '@/lib/search/ui/filter-chips';
import { FilterPanel } from '@/lib/search/ui/filter-panel';
import { ListLinks } from '@/lib/search/ui/list-links';
import { LIST_ID } from '@/lib/search/ui/scroll-to-list';
import { SearchBar } from '@/lib/search/ui/search-bar';
import { TagFilter } from '@/lib/search/ui/tag-filter';
import { withQuery } from '@/lib/shared/paths';
import { Notice } from '@/lib/ui/notice';
import { Messages } from '@/lib/web/messages';
import { pagePath, type SearchParams } from '@/lib/web/page-query';
import { dependsOn, isMember } from '@/lib/web/shared-copy';
import { PagedAdverts } from '../_lists/paged-adverts';
import styles from './browse.module.css';
import { readListRequest } from './list-request';
import { NoResults } from './no-results';

const PAGE_SIZE = 15;

/** The search bar, the filters and the list that they choose. */
export async function Browse({
  path,
  searchParams,
}: {
  path: string;
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { filters, page, asOf, place, problems, values } = await readListRequest(searchParams);
  const [t, list] = await Promise.all([
    getTranslations(),
    searchAdverts(filters, { page, limit: PAGE_SIZE, asOf }),
    dependsOn('lists'),
  ]);
  const hrefOf = (changed: Filters): string => withQuery(path, toQuery(changed));
  const errors = Object.fromEntries(problems.map(({ field, key }) => [field, t(key)]));

  return (
    <Messages namespaces={['browse.search', 'browse.filters', 'browse.sorts', 'places']}>
      <ListLinks className={styles.browse}>
        <SearchBar />
        <TagFilter filters={filters} hrefOf={hrefOf} />
        <section id={LIST_ID} className={styles.list}>
          <div>
            <h2 className={styles.heading}>{t('browse.latest')}</h2>
            <FilterPanel
              action={path}
              query={values.toString()}
              errors={errors}
              place={place && { id: place.id, name: place.name }}
            />
          </div>
          <FilterChips filters={filters} placeName={place?.name} hrefOf={hrefOf}>
            <Messages namespaces={['alerts.save', 'notifications.push']}>
              <SaveSearchButton
                query={toQuery({ ...filters, name: list.correctedName ?? filters.name }).toString()}
                isMember={await isMember()}
              />
            </Messages>
          </FilterChips>
          {Object.entries(errors).map(([field, message]) => (
            <Notice key={field} tone="error">
              {message}
            </Notice>
          ))}
          {list.correctedName && (
            <Notice>{t('browse.corrected', { name: list.correctedName })}</Notice>
          )}
          {(filters.maxWidth ?? filters.maxDepth ?? filters.maxHeight) && (
            <Notice>{t('browse.fitNote')}</Notice>
          )}
          <PagedAdverts
            list={list}
            page={page}
            hrefOf={(number) => pagePath(path, number, toQuery(filters))}
            scroll={false}
            empty={<NoResults filters={filters} placeName={place?.name} hrefOf={hrefOf} />}
          />
        </section>
      </ListLinks>
    </Messages>
  );
}
