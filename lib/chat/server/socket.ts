import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';

export function attachChat(server: HttpServer): Promise<{ close(): Promise<void> }> {
  const io = new Server(server, {
    transports: ['websocket'],
    destroyUpgrade: false,
    serveClient: false,
  });
  return Promise.resolve({ close: () => io.close() });
}
