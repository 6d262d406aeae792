import assert from 'node:assert/strict';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { searchPlaces } from '@/lib/places/server/places';
import type { Catalogue, Row } from '../catalogue';
import { withConnection } from '../connection';
import { cpuWithDatabase, megabytes, range, timed } from '../measure';
import { register, type Member } from '../members';
import { under } from '../report';

const REPEATS = 50;
const STALLED_BYTES = 10_000_000;

async function cpuOf({ site }: Catalogue, send: () => Promise<Response>): Promise<number> {
  const before = cpuWithDatabase(site);
  for (let sent = 0; sent < REPEATS; sent++) {
    const response = await send();
    assert.equal(response.status, 400, await response.text());
  }
  return (cpuWithDatabase(site) - before) / REPEATS;
}

/** The slowest health check while 20 of the deepest pages are asked for at once. */
async function healthBesideDeepPages({ port }: Catalogue): Promise<number> {
  const ask = (path: string) =>
    withConnection(port, async (one) => assert.equal((await one.get(path)).status, 200));
  const lists = ['sort=price-desc', `near=${searchPlaces('Madrid')[0]!.id}&radiusKm=200`];
  const deep = range(20).map((at) => `/api/adverts?${lists[at % 2]}&limit=100&page=${1000 - at}`);
  let isOver = false;
  const answered = Promise.all(deep.map(ask)).finally(() => (isOver = true));
  let slowest = 0;
  while (!isOver) {
    slowest = Math.max(slowest, await timed(() => ask('/api/health')));
    await sleep(20);
  }
  await answered;
  return slowest;
}

/** Sends all of an upload but its end. */
function stall(port: string, { token }: Member): Promise<Socket> {
  const socket = connect(Number(port), '127.0.0.1');
  socket.write(
    `POST /api/photos HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${token}\r\n` +
      `Content-Type: multipart/form-data; boundary=x\r\nContent-Length: ${STALLED_BYTES + 1}\r\n\r\n`,
  );
  return new Promise((resolve, reject) => {
    socket.on('error', reject).write(Buffer.alloc(STALLED_BYTES), () => resolve(socket));
  });
}

async function memoryOfStalledUploads(
  { port, pid }: Catalogue,
  members: Member[],
): Promise<number> {
  const before = megabytes(pid).now;
  const sockets = await Promise.all(
    range(60).map((at) => stall(port, members[at % members.length]!)),
  );
  await sleep(2000);
  const grown = megabytes(pid).now - before;
  assert(
    sockets.every(({ bytesRead }) => bytesRead === 0),
    'An upload was refused.',
  );
  for (const socket of sockets) socket.destroy();
  return Math.max(grown, 0);
}

export const costly: Row = async ({ big }) => {
  const { url } = big.site;
  const members = await Promise.all(range(3).map(() => register(url)));
  const tags = Array<string>(5000).fill('Garden');
  const publish = (type: string, body: string | Buffer<ArrayBuffer>) => () =>
    fetch(`${url}/api/adverts`, {
      method: 'POST',
      body,
      headers: { cookie: members[0]!.cookie, 'content-type': type },
    });
  const form = new FormData();
  for (const tag of tags) form.append('tags', tag);
  // In one piece, as a browser sends it. Node would write each field apart.
  const request = new Response(form);
  const type = request.headers.get('content-type')!;
  const encoded = Buffer.from(await request.arrayBuffer());

  return [
    under(
      'CPU of 3,000 query parameters',
      await cpuOf(big, () => fetch(`${url}/?${'a=1&'.repeat(3000)}`)),
      10,
      ' ms',
    ),
    under(
      'CPU of 5,000 tags, as JSON',
      await cpuOf(big, publish('application/json', JSON.stringify({ tags }))),
      40,
      ' ms',
    ),
    under('CPU of 5,000 tags, as a form', await cpuOf(big, publish(type, encoded)), 40, ' ms'),
    under(
      'Slowest health check beside 20 of the deepest pages',
      await healthBesideDeepPages(big),
      250,
      ' ms',
    ),
    under(
      'Memory taken by 60 stalled uploads of 10 MB',
      await memoryOfStalledUploads(big, members),
      120,
      ' MB',
    ),
  ];
};
