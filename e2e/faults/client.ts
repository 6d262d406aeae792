import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS } from './until';

const RETRY_AFTER_MS = 200;
const AWAY_WORDS = 'briefly unavailable';

export interface Call {
  token?: string;
  headers?: Record<string, string>;
  body?: FormData | object;
  /** What a repeat is told when the first try did the work but its answer was lost. */
  alreadyDone?: number;
}

export type Client = ReturnType<typeof createClient>;

function toRequest(method: string, { token, headers, body }: Call): RequestInit {
  const isJson = body && !(body instanceof FormData);
  return {
    method,
    headers: {
      ...headers,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isJson && { 'content-type': 'application/json' }),
    },
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
}

/** Talks to the site as people do, and notes how it was treated. */
export function createClient(url: string) {
  const seen = { unavailable: 0, unanswered: 0, slowestMs: 0, slowest: '' };
  const problems = new Set<string>();
  let isClosed = false;

  /** One try. Gives nothing when the server did not answer. */
  async function ask(method: string, path: string, call: Call = {}) {
    const what = `${method} ${path.replace(/[\da-f]{24}/g, '{id}')}`;
    const began = performance.now();
    const answer = await fetch(url + path, toRequest(method, call))
      .then(async (response) => ({ response, text: await response.text() }))
      .catch(() => void seen.unanswered++);
    if (!answer) return undefined;

    const { status, headers } = answer.response;
    const ms = performance.now() - began;
    // Photos queue for one low-priority worker, so an accepted one times the processor instead.
    const isTimed = !(status === 201 && call.body instanceof FormData);
    if (isTimed && ms > seen.slowestMs)
      Object.assign(seen, { slowestMs: ms, slowest: `${what}, ${status}` });
    if (status === 503) seen.unavailable++;
    if (status === 503 && !answer.text.includes(AWAY_WORDS)) {
      problems.add(`${what} answered 503 without saying why`);
    }
    if (status >= 500 && status !== 503) problems.add(`${what} answered ${status}`);
    return { what, status, headers, text: answer.text };
  }

  /** Repeats the same call until it is acknowledged. */
  async function insist(method: string, path: string, call: Call = {}) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let tries = 1; !isClosed && Date.now() < deadline; tries++) {
      const answer = await ask(method, path, call);
      if (answer && answer.status < 500) {
        const isDone = answer.status < 300 || (tries > 1 && answer.status === call.alreadyDone);
        if (!isDone) throw new Error(`${answer.what} answered ${answer.status}: ${answer.text}`);
        return { json: JSON.parse(answer.text || '{}'), tries };
      }
      await sleep(RETRY_AFTER_MS);
    }
    throw new Error(`${method} ${path} was never acknowledged.`);
  }

  return { ask, insist, seen, problems, close: () => void (isClosed = true) };
}
