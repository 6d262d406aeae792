import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { RestrictedAccess } from '@/app/_shell/restricted-access';
import { findAdvert } from '@/lib/adverts/server/queries';
import { findChatAbout } from '@/lib/chat/server/chats';
import { ChatOpener } from '@/lib/chat/ui/chat-opener';
import { objectId } from '@/lib/shared/fields';
import { paths } from '@/lib/shared/paths';
import { Page } from '@/lib/ui/page';
import { currentMember } from '@/lib/web/current-member';
import { Messages } from '@/lib/web/messages';
import { privatePage } from '@/lib/web/metadata';
import type { PageProps } from '@/lib/web/page-query';

export const generateMetadata = privatePage('chat.opening.title');

export default async function AdvertChatPage({
  params,
}: PageProps<'advertId'>): Promise<ReactNode> {
  const member = await currentMember();
  if (!member) return <RestrictedAccess />;

  const advertId = objectId.safeParse((await params).advertId).data ?? redirect(paths.notFound);
  const chat = await findChatAbout(member._id, advertId);
  if (chat) redirect(paths.chatRoom(chat._id));

  const advert = (await findAdvert(advertId)) ?? redirect(paths.notFound);
  const t = await getTranslations('chat.opening');
  return (
    <Page title={t('title')} intro={advert.name} width="reading">
      <Messages namespaces={['chat.opening']}>
        <ChatOpener advertId={advertId} advertPath={paths.advert(advert)} />
      </Messages>
    </Page>
  );
}
