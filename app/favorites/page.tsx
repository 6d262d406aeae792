import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { currentMember } from '@/lib/web/current-member';
import { privateMetadata } from '@/lib/web/metadata';
import { pagePath, readPage, type SearchParams } from '@/lib/web/page-query';
import { AccountPage } from '../_account/account-page';
import { MyFavorites } from '../_account/member-lists';
import { RestrictedAccess } from '../_shell/restricted-access';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('favorites.title');

export default async function MyFavoritesPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const [t, member, page] = await Promise.all([
    getTranslations(),
    currentMember(),
    readPage(searchParams),
  ]);
  if (!member) return <RestrictedAccess />;
  return (
    <AccountPage title={t('favorites.title')}>
      <h2 className="visually-hidden">{t('browse.latest')}</h2>
      <MyFavorites
        memberId={member._id}
        page={page}
        hrefOf={(number) => pagePath(paths.favorites, number)}
      />
    </AccountPage>
  );
}
