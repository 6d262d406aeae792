import type { IncomingMessage, OutgoingHttpHeader, ServerResponse } from 'node:http';

// More than any camera's picture.
const MAX_DRAINED_BYTES = 64 * 1024 * 1024;
const LINGER_MS = 1000;

export function hasUnreadBody({ complete, headers }: IncomingMessage): boolean {
  return !complete && ('transfer-encoding' in headers || Number(headers['content-length']) > 0);
}

/**
 * Answers a caller who is still sending. A browser reads nothing until it has sent everything, so
 * a body of a declared, bounded size is read and thrown away. Of any other no more is read: the
 * caller gets a moment to take the answer, which closing at once would destroy, and is cut off.
 */
export function endAfterUnreadBody(
  response: ServerResponse,
  status: number,
  head: OutgoingHttpHeader[],
  body: Buffer,
): void {
  const request = response.req;
  const drains = Number(request.headers['content-length']) <= MAX_DRAINED_BYTES;
  response.writeHead(status, drains ? head : [...head, 'connection', 'close']);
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
