import { randomBytes } from 'node:crypto';
import { IncomingMessage, type IncomingHttpHeaders, type RequestListener } from 'node:http';
import { Socket } from 'node:net';
import { copiesInProgress, type SharedCopy } from '@/lib/platform/shared-copies';
import { OWN_HEADERS } from '@/lib/shared/headers';
import type { Answer } from './answer';
import { record } from './recording';
import { pagePolicy, POLICY_HEADER } from './security-headers';

export type Render = (
  url: string,
  headers: IncomingHttpHeaders,
  /** For the page to fill in, when it is rendered for the cache. */
  copy?: SharedCopy,
) => Promise<{ answer: Answer; nonce: string }>;

/** Renders under a fresh nonce, for a request of its own that no caller's hanging up can end. */
export function createRender(handle: RequestListener, dev: boolean): Render {
  return async (url, headers, copy) => {
    const nonce = randomBytes(16).toString('hex');
    const policy = pagePolicy([`nonce-${nonce}`, ...(dev ? ['unsafe-eval'] : [])]);

    const request = Object.assign(new IncomingMessage(new Socket()), {
      method: 'GET',
      url,
      // Next reads the nonce out of the request's policy.
      headers: { ...headers, [OWN_HEADERS.nonce]: nonce, [POLICY_HEADER]: policy },
      complete: true,
    });
    request.push(null);

    if (copy) copiesInProgress.set(nonce, copy);
    const answer = await record(handle, request).finally(() => copiesInProgress.delete(nonce));
    answer.headers[POLICY_HEADER] = policy;
    return { answer, nonce };
  };
}
