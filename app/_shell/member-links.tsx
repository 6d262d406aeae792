import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { NavLink } from '@/lib/ui/nav-link';
import { LogoutButton } from './logout-button';

export async function MemberLinks({ memberId }: { memberId: string }): Promise<ReactNode> {
  const t = await getTranslations('shell');
  return (
    <>
      {/*SLOT*/}
      <NavLink href={paths.profile} label={t('account')} />
      <LogoutButton />
      <ButtonLink href={paths.newAdvert}>{t('createAdvert')}</ButtonLink>
    </>
  );
}
