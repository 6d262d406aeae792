import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';

// More than any camera's picture.
const MAX_DRAINED_BYTES = 64 * 1024 * 1024;
const LINGER_MS = 1000;

export function hasUnreadBody({ complete, headers }: IncomingMessage): boolean {
  return !complete && ('transfer-encoding' in headers || Number(headers['content-length']) > 0);
}

/**
 * Answers a caller who is still sending. A browser reads nothing until it has sent everything, so
 * a body of up to 64 MB is read and thrown away. With a larger or unknown size, the connection is
 * closed a second later: closing at once would reset it before the answer was read.
 */
export function endAfterUnreadBody(
  response: ServerResponse,
  status: number,
  headers: OutgoingHttpHeaders,
  body: Buffer,
): void {
  const request = response.req;
  const drains = Number(request.headers['content-length']) <= MAX_DRAINED_BYTES;
  response.writeHead(status, {
    ...headers,
    // Compression would hold the answer back until its end.
    'cache-control': 'no-store, no-transform',
    ...(!drains && { connection: 'close' }),
  });
  response.flushHeaders();
  response.write(body);

  // A handler that stopped reading halfway still holds the stream.
  request.unpipe().removeAllListeners('data').removeAllListeners('readable');
  if (drains) {
    request.on('data', () => undefined).once('end', () => response.end());
    request.resume();
  } else {
    request.pause();
    setTimeout(() => response.destroy(), LINGER_MS).unref();
  }
}
