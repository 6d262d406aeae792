import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { pipeline, type Readable } from 'node:stream';
import Negotiator from 'negotiator';
import { endAfterUnreadBody, hasUnreadBody } from './unread-body';

/** A whole response, which can be looked at, replaced, or sent any number of times. */
export interface Answer {
  status: number;
  /** With names in lower case. */
  headers: OutgoingHttpHeaders;
  body: Buffer;
  /** The body, compressed in advance because it will be sent many times. */
  brotli?: Buffer;
  /** In place of the body, for an answer too large to hold. It can be sent only once. */
  stream?: Readable;
}

export function answerOf(
  status: number,
  headers: OutgoingHttpHeaders,
  body: Buffer | string = '',
): Answer {
  return { status, headers, body: typeof body === 'string' ? Buffer.from(body) : body };
}

export function send(response: ServerResponse, answer: Answer): void {
  const { req: request } = response;
  const { status, headers, stream } = answer;
  // A failure halfway cuts the connection, which is how the caller knows that the file is not whole.
  if (stream) return void pipeline(stream, response.writeHead(status, headers), () => {});

  const isUnchanged =
    headers.etag && request.headers['if-none-match']?.includes(headers.etag.slice(2));
  if (status === 200 && isUnchanged) return void response.writeHead(304, headers).end();

  const brotli = new Negotiator(request).encoding(['br']) && answer.brotli;
  const body = brotli || answer.body;
  if (brotli) response.setHeader('content-encoding', 'br');
  if (status !== 204 && status !== 304) response.setHeader('content-length', body.length);
  if (hasUnreadBody(request)) endAfterUnreadBody(response, status, headers, body);
  else response.writeHead(status, headers).end(body);
}
