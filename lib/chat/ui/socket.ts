import { io, type Socket } from 'socket.io-client';
import type { JoinAnswer, ServerEvents } from '../protocol';

export const ATTEMPTS = 5;

interface ClientEvents {
  joinChat: (chatId: string, acknowledge: (answer: JoinAnswer) => void) => void;
  followChats: (acknowledge: (answer: JoinAnswer) => void) => void;
}

export function createSocket(): Socket<ServerEvents, ClientEvents> {
  return io({
    transports: ['websocket'],
    autoConnect: false,
    reconnection: true,
    reconnectionAttempts: ATTEMPTS,
    reconnectionDelay: 1000,
    forceNew: true,
  });
}
