import { useSyncExternalStore } from 'react';
import { callApi, type ApiError } from '@/lib/ui/api';

const POLL_MS = 5000;
const TIMEOUT_MS = 15_000;

const listeners = new Set<() => void>();
/** Opened since the poll in flight set out, so its answer about them is out of date. */
const seen = new Set<string>();
let unread: string[] | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let isPolling = false;
let room: { chatId: string; onNews: () => void } | undefined;

function publish(chatIds: string[]): void {
  unread = chatIds;
  for (const listener of listeners) listener();
}

async function poll(): Promise<void> {
  clearTimeout(timer);
  if (isPolling || document.hidden || listeners.size === 0) return;
  isPolling = true;
  seen.clear();
  try {
    const { unreadChats } = await callApi('GET', '/api/chat/unread', {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (room && unreadChats.includes(room.chatId)) room.onNews();
    publish(unreadChats.filter((id) => !seen.has(id) && id !== room?.chatId));
  } catch (error) {
    console.warn('Unread chats could not be checked.', error);
    if ((error as ApiError).status === 401) publish([]);
  }
  isPolling = false;
  timer = setTimeout(wake, POLL_MS);
}

function wake(): void {
  void poll();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  if (listeners.size === 1) {
    document.addEventListener('visibilitychange', wake);
    wake();
  }
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    document.removeEventListener('visibilitychange', wake);
    unread = undefined;
  };
}

/** The ids of unread chats, once known. One poll serves every component, while the tab is shown. */
export function useUnreadChats(): string[] | undefined {
  return useSyncExternalStore(
    subscribe,
    () => unread,
    () => undefined,
  );
}

/** Counts a chat as seen while its room is open, and tells the room if the server disagrees. */
export function markSeen(chatId: string, onNews: () => void): () => void {
  room = { chatId, onNews };
  if (unread) publish(unread.filter((id) => id !== chatId));
  return () => {
    room = undefined;
    seen.add(chatId);
  };
}
