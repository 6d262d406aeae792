import { endedAmong, endedLoginId, watchEndedLogins } from '@/lib/auth/server/ended-logins';
import { followChanges } from '@/lib/platform/follow-changes';
import type { ChatServer, ChatSocket } from './socket-types';

const EXPIRY_CHECK_MS = 1000;

/** Closes each socket when its login ends, in whichever process. Returns how to stop. */
export function closeWithLogins(io: ChatServer): () => Promise<void> {
  const { sockets } = io.sockets;
  const close = (loginId: string): void => io.in(loginId).disconnectSockets(true);

  async function recheck(suspects: ChatSocket[]): Promise<void> {
    (await endedAmong(suspects.map(({ data }) => data.loginId))).forEach(close);
  }

  io.on('connection', (socket) => {
    void socket.join(socket.data.loginId);
    // The login may have ended during the handshake, when there was no socket to close yet.
    recheck([socket]).catch(() => socket.conn.close());
  });

  const stopFollowing = followChanges({
    open: watchEndedLogins,
    onChange(change) {
      const loginId = endedLoginId(change);
      if (loginId) close(loginId);
    },
    onOpen: () => recheck([...sockets.values()]),
  });

  // The database deletes an expired login a minute or more late.
  const expiry = setInterval(() => {
    const now = Date.now();
    for (const { data } of sockets.values()) if (data.loginEndsAt <= now) close(data.loginId);
  }, EXPIRY_CHECK_MS);

  return () => {
    clearInterval(expiry);
    return stopFollowing();
  };
}
