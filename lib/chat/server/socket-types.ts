import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import type { Locale } from '@/lib/shared/locales';
import type { ServerEvents } from '../protocol';

/** Untyped, since a client can send anything. */
type ClientEvents = Record<string, (...args: unknown[]) => void>;

interface Caller {
  userId: string;
  loginId: string;
  locale: Locale;
}

export type ChatServer = Server<ClientEvents, ServerEvents, DefaultEventsMap, Caller>;
export type ChatSocket = Socket<ClientEvents, ServerEvents, DefaultEventsMap, Caller>;

/** For the sockets that want to know of any change in a member's chats. */
export function listRoomOf(userId: string): string {
  return `chats:${userId}`;
}

/** Each side of a chat has its own room, because the two are sent different events. */
export function roomOf(chatId: string, userId: string): string {
  return `${chatId}:${userId}`;
}
