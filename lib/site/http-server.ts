import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { listenError } from '@/lib/platform/embedded-database/ports';
import { settings } from '@/lib/platform/settings';
import { OperatorError } from '@/lib/shared/errors';

const DRAIN_MS = 20_000;
// Longer than proxies keep a connection (nginx 60 s, Caddy 120 s), or they reuse one we just closed.
const KEEP_ALIVE_MS = 130_000;
// Twice Node's own limit, for photos on a poor mobile connection.
const REQUEST_MS = 600_000;

function explain(error: NodeJS.ErrnoException): OperatorError {
  const { HOST, PORT } = settings();
  const lines: Partial<Record<string, string>> = {
    EADDRINUSE: `Port ${PORT} is already in use. Stop what is using it, or set PORT to another.`,
    EACCES: `This user may not listen on port ${PORT}. Set PORT to 1024 or above.`,
  };
  return new OperatorError(
    lines[error.code ?? ''] ??
      `The setting HOST must be an address of this machine, and ${HOST} is not (${error.code}).`,
  );
}

/** Fails early, before anything slow is started for a server that could not listen. */
export async function checkAddress(): Promise<void> {
  const error = await listenError(settings().PORT, settings().HOST);
  if (error) throw explain(error);
}

interface HttpServer {
  server: Server;
  listen(): Promise<void>;
  /** Takes no more connections, and waits for the requests in flight. */
  drain(): Promise<void>;
}

export function createHttpServer(listener: RequestListener): HttpServer {
  let inFlight = 0;
  let draining = false;
  const finished = (): void => void inFlight--;
  const timeouts = { keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: REQUEST_MS };
  const server = createServer(timeouts, (request, response) => {
    inFlight++;
    response.on('close', finished);
    if (draining) response.setHeader('Connection', 'close');
    listener(request, response);
  });

  return {
    server,
    async listen() {
      server.listen(settings().PORT, settings().HOST);
      await once(server, 'listening').catch((error: Error) => {
        throw explain(error);
      });
    },
    async drain() {
      draining = true;
      server.close();
      const deadline = Date.now() + DRAIN_MS;
      while (inFlight > 0 && Date.now() < deadline) await sleep(20);
      server.closeAllConnections();
    },
  };
}
