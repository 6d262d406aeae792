import { listenToNews } from '@/lib/platform/signals/tell-members';
import type { ServerEvents } from '../protocol';
import { listRoomOf, roomOf, type ChatServer } from './socket-types';

/** Passes members' news on to the sockets that they have in this process. Returns how to stop. */
export function startRelay(io: ChatServer): () => void {
  io.on('connection', (socket) => void socket.join(socket.data.userId));
  return listenToNews(({ userIds, about }) => {
    if (typeof about === 'string') return void io.to(userIds).emit('changed', about);
    // Most members have no list open, and an event costs its encoding even if nobody hears it.
    const lists = userIds.map(listRoomOf).filter((room) => io.sockets.adapter.rooms.has(room));
    if (lists.length > 0) io.to(lists).emit('changed', 'chats');
    if (!about.event) return;
    const rooms = userIds.map((userId) => roomOf(about.chatId, userId));
    io.to(rooms).emit(about.event as keyof ServerEvents, about.payload as never);
  });
}
