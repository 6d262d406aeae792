import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { countUnseen } from '@/lib/alerts/server/queries';
import { AlertsLink } from '@/lib/alerts/ui/alerts-link';
import { ChatsLink } from '@/lib/chat/ui/chats-link';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { NavLink } from '@/lib/ui/nav-link';
import { Messages } from '@/lib/web/messages';
import { LogoutButton } from './logout-button';

export async function MemberLinks({ memberId }: { memberId: string }): Promise<ReactNode> {
  const [t, unseen] = await Promise.all([getTranslations('shell'), countUnseen(memberId)]);
  return (
    <>
      <Messages namespaces={['alerts.link', 'chat.link']}>
        <AlertsLink unseen={unseen} />
        <ChatsLink />
      </Messages>
      <NavLink href={paths.profile} label={t('account')} />
      <LogoutButton />
      <ButtonLink href={paths.newAdvert}>{t('createAdvert')}</ButtonLink>
    </>
  );
}
