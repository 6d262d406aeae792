import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { RestrictedAccess } from '@/app/_shell/restricted-access';
import { findRoom } from '@/lib/chat/server/room';
import { Room } from '@/lib/chat/ui/room';
import { paths } from '@/lib/shared/paths';
import { currentMember } from '@/lib/web/current-member';
import { Messages } from '@/lib/web/messages';
import { privateMetadata } from '@/lib/web/metadata';

export const generateMetadata = (): Promise<Metadata> => privateMetadata('chat.opening.title');

export default async function ChatRoomPage({
  params,
}: {
  params: Promise<{ chatId: string }>;
}): Promise<ReactNode> {
  const member = await currentMember();
  if (!member) return <RestrictedAccess />;

  const room = (await findRoom(member._id, (await params).chatId)) ?? redirect(paths.notFound);
  return (
    <Messages namespaces={['adverts.status', 'chat', 'safety.block', 'safety.hints']}>
      <Room key={room.chat._id} room={room} readerId={member._id} />
    </Messages>
  );
}
