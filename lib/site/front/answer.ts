import { createHash } from 'node:crypto';
import type { OutgoingHttpHeader, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { pipeline, type Readable } from 'node:stream';
import { OWN_HEADERS } from '@/lib/shared/headers';
import { acceptedEncoding, compressQuickly, isCompressible, type Encoding } from './compression';
import { securityHeaders } from './security-headers';
import { endAfterUnreadBody, hasUnreadBody } from './unread-body';

interface Head {
  /** Names and values in turn, which Node writes far faster than an object. */
  lines: OutgoingHttpHeader[];
  compressible: boolean;
}

/** A whole response, which can be looked at, replaced, or sent any number of times. */
export interface Answer {
  status: number;
  /** With names in lower case. */
  headers: OutgoingHttpHeaders;
  body: Buffer;
  /** In place of the body, for an answer too large to hold. It can be sent only once. */
  stream?: Readable;
  /** Filled as each encoding is first asked for. */
  compressed: Partial<Record<Encoding, Buffer>>;
  /** Worked out when it is first sent. */
  head?: Head;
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

function headOf(answer: Answer): Head {
  const headers = { ...securityHeaders(), ...answer.headers };
  const compressible = isCompressible(headers['content-type'], answer.body);
  if (compressible) headers.vary = [headers.vary ?? [], 'Accept-Encoding'].flat().join(', ');
  // `send` gives the length of the body that it really sends.
  delete headers['content-length'];
  const lines = Object.entries(headers).flatMap(([name, value]) =>
    value === undefined ? [] : [name, value],
  );
  return { lines, compressible };
}

/** Sends `answer` with the security headers, compressed if that suits the caller. */
export function send(response: ServerResponse, answer: Answer, requestId: string): void {
  const status = isUnchanged(answer, response) ? 304 : answer.status;
  const { lines, compressible } = (answer.head ??= headOf(answer));
  const head = [...lines, OWN_HEADERS.requestId, requestId];
  let { body } = answer;
  // A failure halfway cuts the connection, which is how the caller knows that the file is not whole.
  if (answer.stream)
    return void pipeline(answer.stream, response.writeHead(status, head), () => {});

  const encoding = compressible && acceptedEncoding(response.req.headers['accept-encoding']);
  if (encoding && status !== 304) {
    body = answer.compressed[encoding] ??= compressQuickly(body, encoding);
    head.push('content-encoding', encoding);
  }
  if (status !== 204 && status !== 304) head.push('content-length', body.length);

  if (hasUnreadBody(response.req)) endAfterUnreadBody(response, status, head, body);
  else response.writeHead(status, head).end(body);
}
