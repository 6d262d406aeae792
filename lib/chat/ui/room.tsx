'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { MessagePage } from '../schema';
import { Composer } from './composer';
import { ConnectionNotice } from './connection-notice';
import { Conversation } from './conversation';
import { MessageLog } from './message-log';
import styles from './room.module.css';
import { useConnection } from './use-connection';
import { useVisibleHeight } from './use-visible-height';

interface RoomProps {
  chatId: string;
  readerId: string;
  otherName: string;
  latest: MessagePage;
  /** Why writing is off: whose block it is, or that the other member is suspended. */
  closed: 'mine' | 'theirs' | 'suspended' | null;
  header: ReactNode;
}

/** Needs the `chat` and `safety.hints` messages. */
export function Room({
  chatId,
  readerId,
  otherName,
  latest,
  closed,
  header,
}: RoomProps): ReactNode {
  const t = useTranslations('chat.closed');
  const router = useRouter();
  const frame = useVisibleHeight();
  const [conversation] = useState(() => new Conversation(chatId, readerId, latest));
  const { subscribe, snapshot } = conversation;
  const transcript = useSyncExternalStore(subscribe, snapshot, snapshot);
  const [connection, reconnect] = useConnection(conversation);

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
      {header}
      <MessageLog {...{ conversation, transcript, readerId, otherName }} />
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
