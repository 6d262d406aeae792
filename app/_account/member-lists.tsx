import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { listAdvertsOf } from '@/lib/adverts/server/queries';
import { listFavorites } from '@/lib/favorites/server/queries';
import { DEFAULT_LIMIT } from '@/lib/shared/paging';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { EmptyState } from '@/lib/ui/empty-state';
import { PagedAdverts } from '../_lists/paged-adverts';

interface ListProps {
  memberId: string;
  page: number;
  hrefOf: (page: number) => string;
}

export async function MyAdverts({ memberId, page, hrefOf }: ListProps): Promise<ReactNode> {
  const [t, list] = await Promise.all([
    getTranslations(),
    listAdvertsOf(memberId, { page, limit: DEFAULT_LIMIT }),
  ]);
  const empty = (
    <EmptyState drawing="ticket" text={t('adverts.mine.empty')}>
      <ButtonLink href={paths.newAdvert}>{t('adverts.mine.publish')}</ButtonLink>
    </EmptyState>
  );
  return (
    <PagedAdverts
      list={list}
      page={page}
      hrefOf={hrefOf}
      label={t('adverts.mine.title')}
      empty={empty}
    />
  );
}

export async function MyFavorites({ memberId, page, hrefOf }: ListProps): Promise<ReactNode> {
  const [t, list] = await Promise.all([
    getTranslations(),
    listFavorites(memberId, { page, limit: DEFAULT_LIMIT }),
  ]);
  const empty = (
    <EmptyState drawing="frame" text={t('favorites.empty')}>
      <ButtonLink href={paths.adverts}>{t('browse.explore')}</ButtonLink>
    </EmptyState>
  );
  return (
    <PagedAdverts
      list={list}
      page={page}
      hrefOf={hrefOf}
      label={t('favorites.title')}
      empty={empty}
    />
  );
}
