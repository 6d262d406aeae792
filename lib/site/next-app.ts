import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { Duplex } from 'node:stream';
import next from 'next';
import { log } from '@/lib/platform/log';
import { authSecret } from '@/lib/platform/secret';
import { settings } from '@/lib/platform/settings';

interface NextApp {
  handle: RequestListener;
  /** Deals with every upgrade that is not the chat's. */
  upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
  close: () => Promise<void>;
}

export async function startNext({ dev }: { dev: boolean }): Promise<NextApp> {
  process.env.NEXTAUTH_URL = settings().APP_URL;
  process.env.NEXTAUTH_SECRET = await authSecret();

  // Next's upgrade listener would end the chat's sockets, so it gets a server that never listens.
  const decoy = createServer();
  const app = next({
    dev,
    dir: process.env.RASTRO_ROOT,
    httpServer: decoy,
    // With any other name, Next turns each rewrite into a second request.
    hostname: 'localhost',
    port: settings().PORT,
  });
  await app.prepare();
  const handle = app.getRequestHandler();

  return {
    handle(request, response) {
      handle(request, response).catch((error: unknown) => {
        log.error({ err: error }, 'Next failed to answer');
        response.destroy();
      });
    },
    upgrade(request, socket, head) {
      if (request.url?.startsWith('/socket.io/')) return;
      const isHotReload = dev && request.url?.startsWith('/_next/');
      if (!isHotReload || !decoy.emit('upgrade', request, socket, head)) socket.destroy();
    },
    close: () => app.close(),
  };
}
