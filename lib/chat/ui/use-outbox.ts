import { useEffect } from 'react';
import type { Conversation } from './conversation';
import { openRooms, RETRY_MS } from './sending';

/** Brings back the room's unsent messages, and goes on trying them while it is open. */
export function useOutbox(conversation: Conversation): void {
  useEffect(() => {
    const flush = (): void => void conversation.outbox.flush();
    const follow = ({ key }: StorageEvent): void => {
      if (key?.endsWith(`unsent ${conversation.chatId}`)) conversation.restore();
    };
    openRooms.add(conversation.chatId);
    conversation.restore();
    flush();
    const timer = setInterval(flush, RETRY_MS);
    window.addEventListener('storage', follow);
    return () => {
      openRooms.delete(conversation.chatId);
      clearInterval(timer);
      window.removeEventListener('storage', follow);
    };
  }, [conversation]);
}
