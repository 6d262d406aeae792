import { once } from 'node:events';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync } from 'node:zlib';
import { OWN_HEADERS } from '@/lib/shared/headers';
import { ask, holdRenders, page, port, rig, start, withFront } from '@/lib/testing/front';
import { stopSignals } from '@/lib/testing/signals';
import { createQueue, LIMITS } from './queue';

withFront();

describe('overload', () => {
  test('past the bound a reader is told when to come back, while kept pages and writes are answered', async () => {
    await start({}, 500, createQueue({ ...LIMITS, atOnce: 1, visitorsWaiting: 1 }));
    await ask('/');
    const { held, reached } = holdRenders();
    const running = ask('/?page=2');
    await reached();
    const late = [ask('/api/tags'), ask('/api/tags')];
    const refused = await Promise.race(late);
    expect([refused.status, refused.headers['retry-after']]).toEqual([503, '5']);
    expect(JSON.parse(refused.text).message).toContain('very busy');
    expect((await ask('/?page=3&lng=es')).text).toContain('muy ocupada');

    rig.handler = page;
    expect((await ask('/')).text).toContain('render 1 ');
    expect((await ask('/api/health')).status).toBe(200);
    expect((await ask('/api/adverts', {}, 'POST')).status).toBe(200);
    held[0]!();
    const statuses = (await Promise.all([running, ...late])).map(({ status }) => status);
    expect(statuses.sort()).toEqual([200, 200, 503]);
  });

  test('a page whose reader has hung up is not rendered', async () => {
    await start({}, 500, createQueue({ ...LIMITS, atOnce: 1 }));
    const { held, reached } = holdRenders();
    const running = ask('/');
    await reached();
    const socket = connect(port(), '127.0.0.1');
    socket.write('GET /about HTTP/1.1\r\nHost: localhost\r\n\r\n');
    const [request] = await once(rig.server, 'request');
    socket.destroy();
    await once(request.socket, 'close');

    rig.handler = page;
    held[0]!();
    await Promise.all([running, ask('/contact')]);
    expect(rig.seen.map(({ url }) => url)).toEqual(['/', '/contact']);
  });

  test.each(['/', '/login', '/api/health'])('%s takes 100 parameters and no more', async (path) => {
    await start();
    expect((await ask(`${path}?${'tag=x&'.repeat(100)}`)).status).toBe(200);
    const refused = await ask(`${path}?${'tag=x&'.repeat(101)}`);
    expect([refused.status, rig.seen.length]).toEqual([400, 1]);
    expect(refused.text).toContain('at most 100 parameters');
  });
});

describe('requests', () => {
  test('a caller cannot set our headers or Next’s', async () => {
    await start();
    const forged = [
      ...Object.values(OWN_HEADERS),
      'x-middleware-subrequest',
      'next-action',
      'x-forwarded-host',
      'content-security-policy',
      'next-router-state-tree',
    ];
    for (const path of ['/api/tags', '/login', '/']) {
      const answer = await ask(path, Object.fromEntries(forged.map((name) => [name, 'forged'])));
      expect(JSON.stringify(rig.seen.at(-1)!.headers)).not.toContain('forged');
      expect(answer.headers['x-request-id']).toBe(rig.seen.at(-1)!.headers['x-request-id']);
    }
  });

  test.each([
    [0, '203.0.113.9', '127.0.0.1'],
    [1, '198.51.100.1, 203.0.113.9', '203.0.113.9'],
    [2, '192.0.2.7, 198.51.100.1, 203.0.113.9', '198.51.100.1'],
    [1, '203.0.113.9:4711', '203.0.113.9'],
    [1, '::ffff:203.0.113.9', '203.0.113.9'],
    [1, '2001:DB8:0:7:1:2:3:4', '2001:db8:0:7::/64'],
    [1, '[2001:db8::9]:443', '2001:db8:0:0::/64'],
    [1, 'nonsense', '127.0.0.1'],
  ])('behind %i proxies, %s is %s', async (TRUST_PROXY, forwarded, address) => {
    await start({ TRUST_PROXY });
    await ask('/api/tags', { 'x-forwarded-for': forwarded });
    expect(rig.seen[0]!.headers[OWN_HEADERS.address]).toBe(address);
  });

  test.each([
    ['/api/chat//myChats/?a=b//', '/api/chat/myChats?a=b//'],
    ['//api/tags', '/api/tags'],
    ['/adverts/../api/tags/', '/api/tags'],
    ['/api/adverts/%E0%A4%A', '/api'],
    ['/users/%ff', '/404'],
    ['/users/a%00', '/404'],
    ['/500', '/404'],
    ['*', '/404'],
  ])('%s reaches Next as %s', async (path, url) => {
    await start();
    await ask(path);
    expect(rig.seen[0]!.url).toBe(url);
  });

  test('bare API errors become JSON, and pages take no POST', async () => {
    await start();
    rig.handler = (_, response) => response.writeHead(405).end();
    for (const method of ['PUT', 'TRACE']) {
      const { status, text, headers } = await ask('/api/tags?lng=es', {}, method);
      expect(headers.allow).toBe('GET, HEAD, OPTIONS');
      expect([status, JSON.parse(text)]).toEqual([
        405,
        {
          code: 'METHOD_NOT_ALLOWED',
          message: expect.stringMatching(/^This address/),
          localMessage: expect.stringMatching(/^Esta dirección/),
        },
      ]);
    }
    expect(await ask('/', {}, 'POST')).toMatchObject({
      status: 405,
      headers: { allow: 'GET, HEAD' },
    });
    expect(rig.seen).toHaveLength(1);
  });

  test('only listed origins get CORS', async () => {
    const origin = 'https://app.example.com';
    await start({ CORS_ORIGINS: [origin] });
    const preflight = await ask(
      '/api/adverts',
      { origin, 'access-control-request-method': 'POST' },
      'OPTIONS',
    );
    expect(preflight.status).toBe(204);
    expect(preflight.headers['access-control-allow-headers']).toMatch(
      /Authorization.*Idempotency-Key/,
    );
    expect((await ask('/api/tags', { origin })).headers).toMatchObject({
      'access-control-allow-origin': origin,
      'access-control-expose-headers': expect.stringContaining('Retry-After'),
    });
    const foreign = await ask('/api/tags', { origin: `${origin}.example.org` });
    expect(Object.keys(foreign.headers).join()).not.toContain('access-control');
  });

  test('tokens and queries stay out of logs and referrers', async () => {
    await start({ APP_URL: 'https://rastro.example' });
    for (const prefix of [
      '/reset-password',
      '/confirm-email',
      '/unsubscribe',
      '/api/unsubscribe',
    ]) {
      const { headers } = await ask(`${prefix}/secret?password=secret`);
      expect(JSON.parse(rig.logged.at(-1)!)).toMatchObject({
        path: `${prefix}/***`,
        status: 200,
        requestId: headers['x-request-id'],
      });
      expect(headers['strict-transport-security']).toContain('max-age=31536000');
    }
    expect(rig.logged.join()).not.toContain('secret');
    expect((await ask('/reset-password/secret')).headers['referrer-policy']).toBe('strict-origin');
  });

  test('public files are served without Next, and can be revalidated', async () => {
    await start();
    const plain = await ask('/art/banner-balcony.svg');
    const packed = await ask('/art/banner-balcony.svg', { 'accept-encoding': 'br' });
    expect(brotliDecompressSync(packed.body).toString()).toBe(plain.text);
    expect(plain.text).toContain('<svg');
    expect(
      (await ask('/art/banner-balcony.svg', { 'if-none-match': plain.headers.etag })).status,
    ).toBe(304);
    expect((await ask('/_next/static/..%2f..%2fpackage.json')).status).toBe(404);
    expect(rig.seen).toEqual([]);
  });

  test.each([
    ['/art', {}],
    ['/art/none.svg', {}],
    ['/art/..%2f..%2fpackage.json', {}],
    ['/icon.svg', { 'if-match': '"other"' }],
  ])('%s with %j is left to the pages', async (path, headers) => {
    await start();
    expect((await ask(path, headers)).text).toContain('render 1');
  });
});

describe('a body that the handler gave up on', () => {
  const MEGABYTE = Buffer.alloc(1024 * 1024, 'x');

  async function post(framing: string) {
    await start();
    rig.handler = async (request, response) => {
      await request[Symbol.asyncIterator]().next();
      response.writeHead(400, { 'content-type': 'application/json' }).end('{"too":"large"}');
    };
    const socket = connect(port(), '127.0.0.1').on('error', () => {});
    socket.write(`POST /api/photos HTTP/1.1\r\nHost: a\r\nConnection: close\r\n${framing}\r\n\r\n`);
    const write = (data: Buffer | string) => new Promise((resolve) => socket.write(data, resolve));
    return { socket, write };
  }

  test('is drained for a caller who reads only after sending 30 MB', async () => {
    const { socket, write } = await post(`Content-Length: ${30 * MEGABYTE.length}`);
    for (let sent = 0; sent < 30; sent++) expect(await write(MEGABYTE)).toBeFalsy();
    expect(String(await buffer(socket))).toMatch(/^HTTP\/1.1 400.*"large"}$/s);
  });

  test.each(['Transfer-Encoding: chunked', 'Content-Length: 99999999999'])(
    'is cut off early under %s',
    async (framing) => {
      const { socket, write } = await post(framing);
      let received = '';
      socket.on('data', (data) => (received += String(data)));
      let sent = 0;
      while (!socket.destroyed && sent++ < 64) await write(`100000\r\n${String(MEGABYTE)}\r\n`);
      expect(sent).toBeLessThan(32);
      expect(received).toMatch(/^HTTP\/1.1 400/);
    },
  );
});

test('a frozen database gives 503s, to requests under way too, until it is back', async () => {
  rig.heartbeat = () => Promise.resolve();
  await start({}, 20);
  await ask('/');
  const { reached } = holdRenders();
  const underWay = ask('/login', { 'accept-language': 'es' });
  await reached();
  stopSignals();
  let thaw = () => {};
  rig.heartbeat = () => new Promise((resolve) => (thaw = resolve));

  expect(await underWay).toMatchObject({
    status: 503,
    text: expect.stringContaining('<html lang="es">'),
    headers: { 'retry-after': '5' },
  });
  expect((await ask('/')).status).toBe(503);
  expect(JSON.parse((await ask('/api/health')).text).code).toBe('SERVICE_UNAVAILABLE');

  [rig.handler, rig.heartbeat] = [page, () => Promise.resolve()];
  thaw();
  await rig.watch.nextHeartbeat();
  expect((await ask('/login')).status).toBe(200);
});
