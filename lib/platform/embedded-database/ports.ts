import { randomInt } from 'node:crypto';
import { createServer } from 'node:net';

/** The error that listening there would give, if any. */
export function listenError(port: number, host: string): Promise<Error | undefined> {
  return new Promise((resolve) => {
    const probe = createServer((socket) => socket.destroy()).once('error', resolve);
    probe.listen(port, host, () => probe.close(() => resolve(undefined)));
  });
}

/** A free loopback port, from below the range that the system lends to outgoing connections. */
export async function freePort(preferred?: number): Promise<number> {
  const port = preferred || randomInt(20_000, 32_000);
  const error: NodeJS.ErrnoException | undefined = await listenError(port, '127.0.0.1');
  if (error && error.code !== 'EADDRINUSE') throw error;
  return error ? freePort() : port;
}
