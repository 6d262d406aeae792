'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { Moment } from '../moments';
import type { RoomContents } from '../schema';
import { Composer } from './composer';
import { ConnectionNotice } from './connection-notice';
import { Conversation } from './conversation';
import { MessageLog } from './message-log';
import { RoomHeader } from './room-header';
import styles from './room.module.css';
import type { Interlude } from './timeline';
import { useConnection, type NewsListener } from './use-connection';
import { useVisibleHeight } from './use-visible-height';

interface RoomProps {
  room: RoomContents;
  readerId: string;
  /** Stays above the messages. */
  pinned?: ReactNode;
  interludes?: Interlude[];
  moment?: Moment;
  onNews?: NewsListener;
}

/** Needs the `adverts.status`, `chat`, `safety.block` and `safety.hints` messages. */
export function Room({ room, readerId, pinned, interludes = [], onNews }: RoomProps): ReactNode {
  const { chat, other, latest, block, isSuspended } = room;
  const closed = isSuspended ? 'suspended' : block;
  const otherName = other.username;
  const t = useTranslations('chat.closed');
  const router = useRouter();
  const frame = useVisibleHeight();
  const [conversation] = useState(() => new Conversation(chat._id, readerId, latest));
  const { subscribe, snapshot } = conversation;
  const transcript = useSyncExternalStore(subscribe, snapshot, snapshot);
  const [connection, reconnect] = useConnection(conversation, onNews);

  useEffect(() => {
    const readIfShown = (): void => void (document.hidden || conversation.markRead());
    readIfShown();
    document.addEventListener('visibilitychange', readIfShown);
    return () => document.removeEventListener('visibilitychange', readIfShown);
  }, [conversation, transcript.messages]);

  // A block or a suspension that came after the page was loaded.
  const isRefused = transcript.outgoing.some(({ failure }) => failure?.status === 403);
  useEffect(() => {
    if (isRefused) router.refresh();
  }, [isRefused, router]);

  return (
    <div ref={frame} className={styles.room} data-connection={connection}>
      <RoomHeader advert={chat.advertId} username={otherName} blocked={block === 'mine'} />
      {pinned && <div className={styles.pinned}>{pinned}</div>}
      <MessageLog {...{ conversation, transcript, interludes, readerId, otherName }} />
      <ConnectionNotice state={connection} onRetry={reconnect} />
      {closed && (
        <p role="status" className={styles.closed}>
          {t(closed, { username: otherName })}
        </p>
      )}
      <Composer hidden={!!closed} onSend={(text) => conversation.send(text)} />
    </div>
  );
}
