import { endedAmong, onLoginsEnded } from '@/lib/auth/server/ended-logins';
import type { ChatServer, ChatSocket } from './socket-types';

const EXPIRY_CHECK_MS = 1000;
// For a login whose end went untold, because its process was killed at that moment.
const RECHECK_MS = 60_000;

/** Closes each socket when its login ends, in whichever process. Returns how to stop. */
export function closeWithLogins(io: ChatServer): () => void {
  const { sockets } = io.sockets;
  const close = (loginId: string): void => io.in(loginId).disconnectSockets(true);

  async function recheck(suspects: ChatSocket[]): Promise<void> {
    (await endedAmong(suspects.map(({ data }) => data.loginId))).forEach(close);
  }

  /** One that fails is made up for by the next. */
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

  // The database deletes an expired login a minute or more late.
  const expiry = setInterval(() => {
    const now = Date.now();
    for (const { data } of sockets.values()) if (data.loginEndsAt <= now) close(data.loginId);
  }, EXPIRY_CHECK_MS);

  return () => {
    clearInterval(expiry);
    clearInterval(rechecks);
    unsubscribe();
  };
}
