import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { currentMember } from '@/lib/web/current-member';
import { pagePath, readAsOf, readPage, type SearchParams } from '@/lib/web/page-query';
import { RestrictedAccess } from '../_shell/restricted-access';
import { AccountPage } from './account-page';
import { MEMBER_LISTS, MemberList, type MemberListName } from './member-lists';

/** One of the member's lists, on a page of its own. */
export async function ListPage({
  name,
  searchParams,
}: {
  name: MemberListName;
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const [t, member, page] = await Promise.all([
    getTranslations(),
    currentMember(),
    readPage(searchParams),
  ]);
  if (!member) return <RestrictedAccess />;
  const { title, path } = MEMBER_LISTS[name];
  return (
    <AccountPage title={t(title)}>
      <h2 className="visually-hidden">{t('browse.latest')}</h2>
      <MemberList
        name={name}
        memberId={member._id}
        page={page}
        asOf={await readAsOf(searchParams)}
        hrefOf={(number) => pagePath(path, number)}
      />
    </AccountPage>
  );
}
