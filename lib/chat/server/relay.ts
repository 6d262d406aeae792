import { listenToNews } from '@/lib/platform/news/news';
import type { ServerEvents } from '../protocol';
import { roomOf, type ChatServer } from './socket-types';

/** Passes members' news on to the sockets that they have in this process. Returns how to stop. */
export function startRelay(io: ChatServer): () => Promise<void> {
  io.on('connection', (socket) => void socket.join(socket.data.userId));
  return listenToNews(({ userIds, about }) => {
    if (typeof about === 'string') return void io.to(userIds).emit('changed', about);
    if (!about.event) return;
    const rooms = userIds.map((userId) => roomOf(about.chatId, userId));
    io.to(rooms).emit(about.event as keyof ServerEvents, about.payload as never);
  });
}
