import { endedAmong, onLoginsEnded } from '@/lib/auth/server/ended-logins';
import type { ChatServer, ChatSocket } from './socket-types';

// For a login that has expired, or whose signal was lost.
const RECHECK_MS = 5000;

/** Closes each socket when its login ends, in whichever process. Returns how to stop. */
export function closeWithLogins(io: ChatServer): () => void {
  const { sockets } = io.sockets;
  const close = (loginId: string): void => io.in(loginId).disconnectSockets(true);

  async function recheck(suspects: ChatSocket[]): Promise<void> {
    (await endedAmong(suspects.map(({ data }) => data.loginId))).forEach(close);
  }

  /** If the database is away, the next check makes up for this one. */
  function recheckAll(userId?: string): void {
    const suspects = [...sockets.values()].filter(({ data }) => !userId || data.userId === userId);
    recheck(suspects).catch(() => undefined);
  }

  io.on('connection', (socket) => {
    void socket.join(socket.data.loginId);
    // The login may have ended during the handshake, when there was no socket to close yet.
    recheck([socket]).catch(() => socket.conn.close());
  });

  const unsubscribe = onLoginsEnded(recheckAll);
  const rechecks = setInterval(recheckAll, RECHECK_MS);

  return () => {
    clearInterval(rechecks);
    unsubscribe();
  };
}
