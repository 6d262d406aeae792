import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import type { Advert } from '@/lib/adverts/schema';
import type { Paged } from '@/lib/shared/paging';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Pagination } from '@/lib/ui/pagination';
import { steadyLinks } from '@/lib/web/list-paging';
import { AdvertGrid } from './advert-grid';

interface PagedAdvertsProps extends Pick<
  ComponentProps<typeof Pagination>,
  'page' | 'hrefOf' | 'label' | 'scroll'
> {
  list: Paged<Advert>;
  empty: ReactNode;
  /** The parameter that holds its page's number, if not `page`. */
  pageName?: string;
  shelf?: boolean;
  extraOf?: (advert: Advert) => ReactNode;
  /** Takes the place of the plain grid. */
  children?: ReactNode;
}

export function PagedAdverts({
  list,
  empty,
  pageName,
  shelf,
  extraOf,
  children,
  ...paging
}: PagedAdvertsProps): ReactNode {
  const t = useTranslations('browse');
  const hrefOf = steadyLinks(list, paging.page, paging.hrefOf, pageName);
  if (list.totalPages === 0) return empty;
  if (list.results.length === 0) {
    return (
      <EmptyState drawing="shelf" text={t('empty')}>
        <ButtonLink href={paging.hrefOf(1)}>{t('firstPage')}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <>
      {children ?? <AdvertGrid adverts={list.results} eager={2} shelf={shelf} extraOf={extraOf} />}
      <Pagination
        totalPages={list.totalPages}
        totalIsExact={list.totalIsExact}
        {...paging}
        hrefOf={hrefOf}
      />
    </>
  );
}
