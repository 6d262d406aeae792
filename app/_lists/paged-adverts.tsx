import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import type { Advert } from '@/lib/adverts/schema';
import type { Paged } from '@/lib/shared/paging';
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
}

export function PagedAdverts({ list, empty, eager = 2, ...paging }: PagedAdvertsProps): ReactNode {
  const t = useTranslations('browse');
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
      <AdvertGrid adverts={list.results} eager={eager} />
      <Pagination totalPages={list.totalPages} totalIsExact={list.totalIsExact} {...paging} />
    </>
  );
}
