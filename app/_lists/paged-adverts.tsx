import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import type { Advert } from '@/lib/adverts/schema';
import type { Paged } from '@/lib/shared/paging';
import { withQuery } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { Pagination } from '@/lib/ui/pagination';
import { AdvertGrid } from './advert-grid';

interface PagedAdvertsProps extends Pick<
  ComponentProps<typeof Pagination>,
  'page' | 'hrefOf' | 'label' | 'scroll'
> {
  list: Paged<Advert>;
  empty: ReactNode;
  eager?: number;
  shelf?: boolean;
  extraOf?: (advert: Advert) => ReactNode;
  /** Takes the place of the plain grid. */
  children?: ReactNode;
}

/** Adds `asOf` to the links to later pages, so that new adverts do not shift them. */
function withAsOf(href: string, asOf: string): string {
  const [address = '', ...fragment] = href.split('#');
  const [path = '', query] = address.split('?');
  const held = new URLSearchParams(query);
  held.set('asOf', asOf);
  return [withQuery(path, held), ...fragment].join('#');
}

export function PagedAdverts({
  list,
  empty,
  eager = 2,
  shelf,
  extraOf,
  children,
  ...paging
}: PagedAdvertsProps): ReactNode {
  const t = useTranslations('browse');
  const hrefOf = (page: number): string =>
    page > 1 && list.asOf ? withAsOf(paging.hrefOf(page), list.asOf) : paging.hrefOf(page);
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
      {children ?? (
        <AdvertGrid adverts={list.results} eager={eager} shelf={shelf} extraOf={extraOf} />
      )}
      <Pagination
        totalPages={list.totalPages}
        totalIsExact={list.totalIsExact}
        {...paging}
        hrefOf={hrefOf}
      />
    </>
  );
}
