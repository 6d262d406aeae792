import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { RestrictedAccess } from '@/app/_shell/restricted-access';
import { KEPT_DAYS } from '@/lib/chat/limits';
import { listChats } from '@/lib/chat/server/chats';
import { ChatList } from '@/lib/chat/ui/chat-list';
import { Page } from '@/lib/ui/page';
import { currentMember } from '@/lib/web/current-member';
import { Messages } from '@/lib/web/messages';
import { privateMetadata } from '@/lib/web/metadata';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('chat.title');

export default async function MyChatsPage(): Promise<ReactNode> {
  const member = await currentMember();
  if (!member) return <RestrictedAccess />;
  const [t, chats] = await Promise.all([getTranslations('chat'), listChats(member._id)]);
  return (
    <Page title={t('title')} intro={t('list.kept', { days: KEPT_DAYS })} width="reading">
      <Messages namespaces={['adverts.status', 'chat.list', 'chat.advert', 'safety.hints']}>
        <ChatList chats={chats} readerId={member._id} />
      </Messages>
    </Page>
  );
}
