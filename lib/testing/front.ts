import { once } from 'node:events';
import * as http from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { log } from '@/lib/platform/log';
import { settings } from '@/lib/platform/settings';
import { nextHeartbeat } from '@/lib/platform/signals/receive';
import { watchDatabase, type DatabaseWatch } from '@/lib/site/front/database-watch';
import { createFront } from '@/lib/site/front/front';
import type { Queue } from '@/lib/site/front/queue';
import { withDatabase } from './database';
import { withSignals } from './signals';

const original = { ...settings() };

/** The running front and its surroundings. A test may swap `handler` and `heartbeat`. */
export const rig = {} as {
  seen: http.IncomingMessage[];
  logged: string[];
  handler: (request: http.IncomingMessage, response: http.ServerResponse) => unknown;
  heartbeat: () => Promise<void>;
  watch: DatabaseWatch;
  server: http.Server;
  stop: () => void;
};

/** Stands for Next: a page that shows which render it is, and to whom. */
export function page({ headers }: http.IncomingMessage, response: http.ServerResponse) {
  const nonce = /'nonce-(\w+)'/.exec(String(headers['content-security-policy']))?.[1];
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    link: `</font.woff2>; rel=preload; nonce="${nonce}"`,
    'set-cookie': ['lng=es; Path=/', 'other=1'],
  });
  response.write(
    `render ${rig.seen.length} in ${headers['accept-language']} for ${headers.cookie}.`,
  );
  response.write(
    `<script nonce="${nonce}">a("${nonce}")</script><script nonce="${nonce}">ñ()</script>`,
  );
  response.end(
    `<script>injected()</script><script src="/a.js" nonce="${nonce}"></script>${' '.repeat(2000)}`,
  );
}

export async function start(changes: Partial<typeof original> = {}, tickMs = 500, queue?: Queue) {
  Object.assign(settings(), original, changes);
  rig.watch = watchDatabase(() => rig.heartbeat(), tickMs);
  const front = createFront(
    (request, response) => void (rig.seen.push(request), rig.handler(request, response)),
    { dev: false, watch: rig.watch, queue },
  );
  rig.server = http.createServer(front.listener).listen(0, '127.0.0.1');
  await once(rig.server, 'listening');
  rig.stop = () => (rig.server.close().closeAllConnections(), front.close());
}

export const port = () => (rig.server.address() as AddressInfo).port;

export async function ask(path: string, headers: http.OutgoingHttpHeaders = {}, method = 'GET') {
  const request = http.request({ host: '127.0.0.1', port: port(), path, headers, method }).end();
  const [response] = (await once(request, 'response')) as [http.IncomingMessage];
  const body = await buffer(response);
  return { status: response.statusCode, headers: response.headers, body, text: body.toString() };
}

/** Holds renders until released. `reached` resolves when the next one has begun. */
export function holdRenders() {
  const held: (() => void)[] = [];
  let announce = () => {};
  rig.handler = (request, response) => {
    const text = `render ${rig.seen.length}`;
    held.push(() => response.end(text));
    announce();
  };
  return { held, reached: () => new Promise<void>((resolve) => (announce = resolve)) };
}

export function withFront() {
  withDatabase({ keep: true });
  withSignals();
  beforeEach(() => {
    Object.assign(rig, { seen: [], logged: [], handler: page, heartbeat: nextHeartbeat });
    jest.spyOn(log, 'info').mockImplementation((fields) => rig.logged.push(JSON.stringify(fields)));
  });
  afterEach(() => rig.stop());
}
