import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Topic } from '@/lib/shared/news';
import type { SocketRefusal } from '../protocol';
import type { Conversation } from './conversation';
import { ATTEMPTS, createSocket } from './socket';
import { markSeen } from './unread';

export type ConnectionState = 'connecting' | 'live' | 'reconnecting' | 'lost' | 'loggedOut';

/** `connected` comes with every connection, since anything may have changed before it. */
export type NewsListener = (news: Topic | 'connected') => void;

/** Keeps the conversation up to date. Delivery is at most once, so every connection catches up. */
export function useConnection(
  conversation: Conversation,
  onNews: NewsListener,
): [ConnectionState, () => void] {
  const router = useRouter();
  const [state, setState] = useState<ConnectionState>('connecting');
  const [attempt, setAttempt] = useState(0);
  const tell = useEffectEvent(onNews);

  useEffect(() => {
    const socket = createSocket();
    let failedEntries = 0;

    async function enter(): Promise<void> {
      const answer = await socket.emitWithAck('joinChat', conversation.chatId);
      if (!answer.success && answer.code === 'NOT_FOUND') return router.refresh();
      if (!answer.success) throw new Error(answer.message);
      tell('connected');
      await conversation.catchUp();
      void conversation.outbox.flush();
      failedEntries = 0;
      if (socket.connected) setState('live');
    }

    // socket.io limits only failed connections, so failed joins need a limit of their own.
    function enterAgain(): void {
      if (!socket.connected) return;
      // Dropping the transport makes the client connect, and so enter, again.
      if (++failedEntries < ATTEMPTS) return void socket.io.engine.close();
      socket.disconnect();
      setState('lost');
    }

    socket.on('connect', () => enter().catch(enterAgain));
    socket.on('newMessage', (message) => conversation.receive(message));
    socket.on('messageSent', (message) => conversation.receive(message));
    socket.on('messagesRead', ({ upTo }) => conversation.receiveReceipt(upTo));
    socket.on('changed', (topic) => tell(topic));
    socket.on('disconnect', () => setState(socket.active ? 'reconnecting' : 'loggedOut'));
    socket.on('connect_error', ({ data }: Error & { data?: SocketRefusal }) => {
      if (socket.active) setState('reconnecting');
      else setState(data?.code === 'UNAUTHORIZED' ? 'loggedOut' : 'lost');
    });
    socket.io.on('reconnect_failed', () => setState('lost'));
    socket.connect();

    return () => {
      socket.io.off();
      socket.off().disconnect();
    };
  }, [conversation, router, attempt]);

  function reconnect(): void {
    setState('reconnecting');
    setAttempt((count) => count + 1);
  }

  // The unread poll also notices a message that the socket has missed.
  useEffect(() => {
    const fetchNews = () => conversation.catchUp().catch(console.warn);
    return markSeen(conversation.chatId, () => void fetchNews());
  }, [conversation]);

  return [state, reconnect];
}
