import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { endLogin, holderOf } from '@/lib/auth/server/logins';
import { copiesInProgress, type SharedCopy } from '@/lib/platform/shared-copies';
import { outdatePages } from '@/lib/platform/signals/outdate-pages';
import { EVERYTHING } from '@/lib/platform/signals/signals';
import { OWN_HEADERS } from '@/lib/shared/headers';
import { createMember } from '@/lib/testing/factories';
import { ask, holdRenders, page, rig, start, withFront } from '@/lib/testing/front';
import { publishElsewhere, stopSignals } from '@/lib/testing/signals';

withFront();

/** Has every page say something of itself, as it would through lib/web/shared-copy.ts. */
function pagesSay(say: (copy: SharedCopy, path: string) => void) {
  rig.handler = (request, response) => {
    const copy = copiesInProgress.get(String(request.headers[OWN_HEADERS.nonce]));
    if (copy) say(copy, request.url!);
    page(request, response);
  };
}

const renderAt = async (path: string, headers = {}) =>
  Number(/render (\d+)/.exec((await ask(path, headers)).text)![1]);

describe('the page cache', () => {
  test('keeps a page for each address and language', async () => {
    await start();
    expect((await ask('/', { cookie: 'mine=1' })).text).toContain('render 1 in en for undefined.');
    expect(
      (await ask('/', { 'accept-language': 'en-US', 'cache-control': 'no-cache' })).text,
    ).toContain('render 1 ');
    expect((await ask('/', { 'accept-language': 'es-MX' })).text).toContain('render 2 in es');
    expect((await ask('/', { cookie: 'lng=es' })).text).toContain('render 2 ');
    expect((await ask('/?lng=es')).text).toContain('render 3 in es');
    expect((await ask('/?lng=es')).headers['set-cookie']).toEqual(['lng=es; Path=/']);
    expect((await ask('/', { rsc: '1' })).text).toContain('render 4 ');
    expect((await ask('/', { rsc: '1', 'next-url': '/about' })).text).toContain('render 5 ');
  });

  test('keeps a bare list for each kept town, and tells it of no other cookie', async () => {
    await start();
    const cookie = 'mine=1; near=7:50';
    expect((await ask('/', { cookie })).text).toContain('render 1 in en for near=7:50.');
    expect((await ask('/')).text).toContain('render 2 in en for undefined.');
    expect(await renderAt('/', { cookie: 'near=7:50' })).toBe(1);
    expect(await renderAt('/', { cookie: 'near=a%3Bmine%3D1' })).toBe(2);
    for (const path of ['/?name=sofa', '/about'])
      expect((await ask(path, { cookie })).text).toContain('for undefined.');
  });

  test.each([
    ['/login', { authorization: 'Bearer x' }],
    ['/my-profile', {}],
    [`/adverts/${'a'.repeat(24)}/update`, {}],
  ])('is passed by for %s with %j, under a fresh nonce', async (path, headers) => {
    await start();
    await ask(path);
    const answers = [await ask(path, headers), await ask(path, headers)];
    const nonces = answers.map(({ text }) => /nonce="(\w+)"/.exec(text)![1]);
    expect(nonces[0]).not.toBe(nonces[1]);
    expect(answers[1]!.headers).toMatchObject({
      'cache-control': 'no-store',
      'content-security-policy': expect.stringContaining(`script-src 'self' 'nonce-${nonces[1]}';`),
    });
    expect((await ask(path)).text).toContain('for undefined.');
  });

  test('swaps the nonce for hashes of the scripts that had it', async () => {
    await start();
    const answer = await ask('/');
    const code = 'a("")\n;ñ()';
    const hash = createHash('sha256').update(code).digest('base64');
    expect(answer.text).toContain(`<script>${code}</script>`);
    expect(answer.headers['content-security-policy']).toContain(
      `script-src 'self' 'sha256-${hash}';`,
    );
    expect(answer.text + JSON.stringify(answer.headers)).not.toContain(
      rig.seen[0]!.headers[OWN_HEADERS.nonce],
    );
  });

  test('answers in each encoding, to HEAD and with 304 from one render', async () => {
    await start();
    const head = await ask('/', {}, 'HEAD');
    const { body, headers } = await ask('/', { 'accept-encoding': 'br;q=0' });
    expect([head.text, head.headers['content-length']]).toEqual(['', String(body.length)]);
    expect(headers.vary).toMatch(/Cookie.*Accept-Language.*Accept-Encoding/);
    expect(brotliDecompressSync((await ask('/', { 'accept-encoding': 'gzip, br' })).body)).toEqual(
      body,
    );
    expect(gunzipSync((await ask('/', { 'accept-encoding': 'gzip;q=0.5' })).body)).toEqual(body);
    expect(await ask('/', { 'if-none-match': headers.etag })).toMatchObject({
      status: 304,
      text: '',
    });
    expect(rig.seen).toHaveLength(1);
  });

  test.each([
    [404, 'none'],
    [500, 'failed'],
    [200, '1:E{"digest":"7"}'],
  ])('does not keep %i %s', async (status, text) => {
    await start();
    rig.handler = (_, response) => response.writeHead(status).end(text);
    await ask('/');
    expect(await ask('/')).toMatchObject({ status, text });
    expect(rig.seen).toHaveLength(2);
  });

  test('renders once for simultaneous misses', async () => {
    await start();
    const { held, reached } = holdRenders();
    let arrived = 0;
    const allArrived = new Promise((resolve) => {
      rig.server.on('request', () => ++arrived === 5 && resolve(setImmediate()));
    });
    void Promise.all([allArrived, reached()]).then(() => held.forEach((end) => end()));
    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => ask('/adverts')));
    expect(answers.map(({ text }) => text)).toEqual(Array(5).fill('render 1'));
  });

  test('neither shares nor keeps a render that began before a write', async () => {
    await start();
    const { held, reached } = holdRenders();
    const before = ask('/');
    await reached();
    await outdatePages();
    const after = ask('/');
    await reached();
    held[1]!();
    expect((await after).text).toBe('render 2');
    held[0]!();
    expect((await before).text).toBe('render 1');
    expect((await ask('/')).text).toBe('render 2');
  });

  test('drops every page when another process says so', async () => {
    await start();
    await ask('/');
    await publishElsewhere([EVERYTHING]);
    expect((await ask('/')).text).toContain('render 2 ');
  });

  test('outdates only the pages that depend on what changed, here or in another process', async () => {
    await start();
    pagesSay((copy, path) => copy.subjects.add(path === '/' ? 'lists' : 'advert:a'));
    const renders = async () => [await renderAt('/'), await renderAt('/about')];
    expect(await renders()).toEqual([1, 2]);
    await outdatePages('lists', 'advert:b');
    expect(await renders()).toEqual([3, 2]);
    await publishElsewhere(['advert:b']);
    expect(await renders()).toEqual([3, 2]);

    await publishElsewhere(['lists']);
    expect(await renders()).toEqual([4, 2]);

    await outdatePages();
    expect(await renders()).toEqual([5, 6]);
  });

  test('keeps one copy for all members, but for those whom the page excepts', async () => {
    await start();
    const [ana, ben, owner] = await Promise.all(
      ['Ana', 'Ben', 'Owner'].map((name) => createMember(name)),
    );
    const as = ({ token }: { token: string }) => ({ cookie: `next-auth.session-token=${token}` });
    pagesSay((copy) => copy.exceptions.push((memberId) => memberId === owner!._id));

    expect(await renderAt('/')).toBe(1);
    const shared = await ask('/', as(ana!));
    expect(shared.text).toContain('render 2 in en for undefined.');
    expect(shared.headers['cache-control']).toBe('no-store');
    expect(await renderAt('/', { authorization: `Bearer ${ben!.token}` })).toBe(2);
    expect((await ask('/', as(owner!))).text).toContain(
      `render 3 in undefined for ${as(owner!).cookie}`,
    );
    expect(await renderAt('/', as(ana!))).toBe(2);
    expect(await renderAt('/', as({ token: 'forged' }))).toBe(1);

    await endLogin((await holderOf(as(ana!)))!.loginId);
    expect(await renderAt('/', as(ana!))).toBe(1);
  });

  test('serves nothing that it could not confirm', async () => {
    await start();
    await ask('/');
    stopSignals();
    expect((await ask('/')).text).toContain('render 2 ');
  });
});

test('a page that fails in an outage too short to count as away is a 503, not a 500', async () => {
  let resume = () => {};
  rig.heartbeat = () => new Promise((resolve) => (resume = resolve));
  await start({}, 100);
  rig.handler = async (_, response) => {
    while (!rig.watch.wasSilentLately()) await setImmediate();
    rig.heartbeat = () => Promise.resolve();
    resume();
    response.writeHead(500).end('failed');
  };
  expect((await ask('/my-profile')).status).toBe(503);
});
