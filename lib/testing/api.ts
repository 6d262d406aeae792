import { globSync } from 'tinyglobby';
import { servePhoto } from '@/lib/photos/server/serve';
import { OWN_HEADERS } from '@/lib/shared/headers';

const ORIGIN = 'http://localhost:3000';

/** Route files with their URL patterns, the most specific first, as Next would try them. */
export const routeFiles = globSync('app/**/route.ts', { dot: true })
  .map((file) => {
    const segments = file.split('/').slice(1, -1);
    const pattern = segments
      .map((segment) =>
        segment
          .replace(/^\[\[\.\.\.(\w+)\]\]$/, '?(?<$1>.*)')
          .replace(/^\[\.\.\.(\w+)\]$/, '(?<$1>.+)')
          .replace(/^\[(\w+)\]$/, '(?<$1>[^/]+)'),
      )
      .join('/');
    const rank = segments.map((one) => (one.includes('...') ? 2 : one.startsWith('[') ? 1 : 0));
    return { file, pattern: new RegExp(`^/${pattern}$`), rank: rank.join('') };
  })
  .sort((a, b) => (a.rank < b.rank ? -1 : 1));

interface Options {
  /** Sent as JSON, unless it is a form or a string. */
  body?: unknown;
  headers?: Record<string, string>;
  address?: string;
}

export interface Answer {
  status: number;
  headers: Headers;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests read answers freely
  body: any;
}

/** Calls the real route handlers in this process, as a visitor or with a bearer token. */
export function apiClient(token?: string) {
  async function send(method: string, path: string, options: Options = {}): Promise<Answer> {
    const url = new URL(path, ORIGIN);
    const route = routeFiles.find(({ pattern }) => pattern.test(url.pathname))!;
    const params = Object.entries(route.pattern.exec(url.pathname)!.groups ?? {}).map(
      ([name, value]) => [name, decodeURIComponent(value)],
    );

    const { body } = options;
    const isRaw = body === undefined || body instanceof FormData || typeof body === 'string';
    const request = new Request(url, {
      method,
      body: isRaw ? body : JSON.stringify(body),
      headers: {
        [OWN_HEADERS.address]: options.address ?? '127.0.0.1',
        ...(!isRaw && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...options.headers,
      },
    });
    const handlers = await import(`../../${route.file}`);
    const response: Response = await handlers[method](request, {
      params: Promise.resolve(Object.fromEntries(params)),
    });
    const isJson = response.headers.get('content-type')?.includes('json');
    const content = isJson ? await response.json() : Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: response.headers, body: content };
  }

  const withBody = (method: string) => (path: string, body?: unknown, options?: Options) =>
    send(method, path, { body, ...options });

  return {
    send,
    get: (path: string, options?: Options) => send('GET', path, options),
    post: withBody('POST'),
    put: withBody('PUT'),
    patch: withBody('PATCH'),
    delete: withBody('DELETE'),
  };
}

export const visitor = apiClient();

/** What the site answers for a photo's address. */
export async function photoStatus(url: string): Promise<number> {
  const [id, file] = url.split('/').slice(-2);
  return (await servePhoto(id!, file!, null).catch((refusal) => refusal)).status;
}

/** A multipart form. Lists become repeated fields, and buffers become files. */
export function formOf(fields: Record<string, unknown>): FormData {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) {
      if (Buffer.isBuffer(value)) form.append(name, new File([new Uint8Array(value)], 'photo.jpg'));
      else if (value !== undefined) form.append(name, String(value));
    }
  }
  return form;
}
