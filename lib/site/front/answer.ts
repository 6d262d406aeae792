import { createHash } from 'node:crypto';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { acceptedEncoding, compressQuickly, isCompressible, type Encoding } from './compression';
import { endAfterUnreadBody, hasUnreadBody } from './unread-body';

/** A whole response, which can be looked at, replaced, or sent any number of times. */
export interface Answer {
  status: number;
  /** With names in lower case. */
  headers: OutgoingHttpHeaders;
  body: Buffer;
  /** Filled as each encoding is first asked for. */
  compressed: Partial<Record<Encoding, Buffer>>;
}

export function answerOf(
  status: number,
  headers: OutgoingHttpHeaders,
  body: Buffer | string = '',
): Answer {
  const bytes = typeof body === 'string' ? Buffer.from(body) : body;
  return { status, headers, body: bytes, compressed: {} };
}

/** Weak, because it stands for the body in every encoding. */
export function etagOf(body: Buffer): string {
  return `W/"${createHash('sha256').update(body).digest('base64url').slice(0, 22)}"`;
}

function isUnchanged({ status, headers: { etag } }: Answer, { req }: ServerResponse): boolean {
  return status === 200 && !!etag && !!req.headers['if-none-match']?.includes(etag.slice(2));
}

/** Sends `answer` over the `common` headers, compressed if that suits the caller. */
export function send(response: ServerResponse, answer: Answer, common: OutgoingHttpHeaders): void {
  const status = isUnchanged(answer, response) ? 304 : answer.status;
  const headers = Object.assign(common, answer.headers);
  let { body } = answer;

  if (isCompressible(headers['content-type'], body)) {
    headers.vary = headers.vary ? `${String(headers.vary)}, Accept-Encoding` : 'Accept-Encoding';
    const encoding = acceptedEncoding(response.req.headers['accept-encoding']);
    if (encoding && status !== 304) {
      body = answer.compressed[encoding] ??= compressQuickly(body, encoding);
      headers['content-encoding'] = encoding;
    }
  }
  if (status !== 204 && status !== 304) headers['content-length'] = body.length;

  if (hasUnreadBody(response.req)) endAfterUnreadBody(response, status, headers, body);
  else response.writeHead(status, headers).end(body);
}
