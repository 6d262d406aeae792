import { inTransaction } from '@/lib/platform/database';
import { endHelperLogins } from '@/lib/auth/server/logins';
import { moderateMember } from '@/lib/safety/server/moderation';
import { apiClient, visitor } from '@/lib/testing/api';
import { addressOf, appRoutes } from '@/lib/testing/app-routes';
import { createOperator } from '@/lib/testing/console';
import { createConfirmed } from '@/lib/testing/deals';
import { createAdvert, createMember, PASSWORD } from '@/lib/testing/factories';
import { ask, rig, start, withFront } from '@/lib/testing/front';
import { actingFor } from '@/lib/testing/helpers';
import { jpeg } from '@/lib/testing/pictures';
import { withPolicy } from '@/lib/testing/policy';
import { allCalls } from '../openapi';

// Routes are read from app/, so a new one is tested here by itself. e2e/members.spec.ts walks the real build.

withFront();
beforeEach(async () => {
  withPolicy({ visibility: 'members' });
  await start();
});

/** Beside the console's, which have their own door. Adding one is a decision to show it to anyone. */
const OPEN = [
  '/about',
  '/api/auth/[...nextauth]',
  '/api/auth/callback/oidc',
  '/api/auth/forgot-password',
  '/api/auth/reset-password',
  '/api/auth/sso',
  '/api/health',
  '/api/login',
  '/api/login/back',
  '/api/logo/[id]',
  '/api/logout',
  '/api/register',
  '/api/register/sso',
  '/api/site',
  '/api/unsubscribe/[token]',
  '/api/users/me/confirmation',
  '/confirm-email/[token]',
  '/contact',
  '/forgot-password',
  '/icons/[file]',
  '/legal-notice',
  '/login',
  '/manifest.webmanifest',
  '/offline',
  '/privacy',
  '/register',
  '/register/sso',
  '/reset-password/[token]',
  '/restricted',
  '/robots.txt',
  '/terms',
  '/unsubscribe/[token]',
];

const CONSOLE = /^(\/api)?\/console\b/;
const routes = appRoutes.map(({ route }) => route).filter((route) => !CONSOLE.test(route));
const closedPages = appRoutes
  .filter(({ route, isPage }) => isPage && routes.includes(route) && !OPEN.includes(route))
  .map(({ route }) => addressOf(route));
const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

/** The routes whose own code runs for a caller. */
async function reachedWith(headers: Record<string, string>) {
  const reached = new Set<string>();
  for (const route of routes) {
    const path = addressOf(route);
    rig.seen = [];
    await ask(path, headers);
    if (!path.startsWith('/api')) await ask(path, { ...headers, rsc: '1' });
    if (rig.seen.some(({ url }) => url === path)) reached.add(route);
  }
  return [...reached];
}

test('a visitor reaches the open routes and no other, and a member all', async () => {
  expect(await reachedWith({})).toEqual(OPEN);
  expect(await reachedWith(bearer((await createMember('ana')).token))).toEqual(routes);
});

test('a suspended member is a visitor', async () => {
  const { token } = await createMember('bruno');
  await moderateMember('suspend-user', 'bruno', 'Spam.');
  expect(await reachedWith(bearer(token))).toEqual(OPEN);
});

test('a newcomer who has yet to confirm also reaches their own account', async () => {
  withPolicy({ visibility: 'members', joining: 'domains', domains: ['campus.example'] });
  const login = { username: 'carla', password: PASSWORD };
  await visitor.post('/api/register', { ...login, email: 'carla@campus.example' });
  const headers = bearer((await visitor.post('/api/login', login)).body.tokenJWT);

  const more = (await reachedWith(headers)).filter((route) => !OPEN.includes(route));
  expect(more).toEqual([
    '/api/deals/consequences',
    '/api/users/me',
    '/api/users/me/export',
    '/api/users/me/export.zip',
    '/api/users/me/invitation',
  ]);
  const { status, text } = await ask('/api/adverts', headers);
  expect([status, JSON.parse(text).code]).toEqual([403, 'EMAIL_UNCONFIRMED']);
});

test('every closed call is 401', async () => {
  for (const { method, path } of allCalls) {
    const route = path.replaceAll('{', '[').replaceAll('}', ']');
    if (OPEN.includes(route) || CONSOLE.test(route)) continue;
    const { status, text } = await ask(addressOf(route), {}, method);
    expect([path, status, JSON.parse(text).code]).toEqual([path, 401, 'UNAUTHORIZED']);
  }
});

test('every closed page is swapped for the dialog, also when visitors and members have warmed the cache', async () => {
  const { token } = await createMember('dario');
  rig.handler = ({ url }, response) => response.end(`Page ${url}`);
  withPolicy({});
  for (const path of closedPages) for (const who of [{}, bearer(token)]) await ask(path, who);
  const { headers } = await ask('/');

  withPolicy({ visibility: 'members' });
  for (const path of [...closedPages, '/unknown', '//adverts', '/login/../adverts', '/%61dverts']) {
    expect((await ask(path, { 'if-none-match': headers.etag })).text).toBe('Page /restricted');
    expect((await ask(path, { rsc: '1' })).status).toBe(401);
  }
  for (const path of ['/adverts.atom', '/sitemap.xml', '/sitemap-1.xml', '/previews/1/en.jpg'])
    expect((await ask(path)).status).toBe(401);
});

test('photos are for members and the console, which sees no page or advert by it', async () => {
  const owner = await createMember('elena');
  const advert = await createAdvert(owner, { image: await jpeg() });
  const photo = new URL(advert.images[0]!.url).pathname;
  const { cookie } = await createOperator();

  const { status, headers } = await ask(photo, bearer(owner.token));
  expect([status, headers['cache-control']]).toEqual([200, 'private, max-age=31536000, immutable']);
  expect((await ask(photo, { 'if-none-match': headers.etag })).status).toBe(401);
  expect((await ask(photo, { cookie })).status).toBe(200);
  expect((await reachedWith({ cookie })).filter((route) => !OPEN.includes(route))).toEqual([
    '/api/places',
    '/banners/[file]',
  ]);
});

test('the console keeps its own door', async () => {
  await ask('/console/reports');
  await ask('/console/reports', { cookie: (await createOperator()).cookie });
  expect(rig.seen.map(({ url }) => url)).toEqual(['/404', '/console/reports']);
});

test('a helper whose login of a shop has ended is let in under their own', async () => {
  const [shop, helper] = [await createConfirmed('shop'), await createConfirmed('helper')];
  await actingFor(shop, helper);
  const own = { cookie: `next-auth.session-token=${helper.token}` };
  const switched = await apiClient().post('/api/login/as', { username: 'shop' }, { headers: own });
  const cookie = switched.headers.get('set-cookie')!.split(';')[0]!;
  await inTransaction((session) => endHelperLogins(shop._id, helper._id, session));

  await ask('/favorites', { cookie });
  expect(rig.seen.map(({ url }) => url)).toEqual(['/favorites']);
});

test('no answer may be kept by a shared cache', async () => {
  const { token } = await createMember('fabio');
  rig.handler = (_request, response) =>
    response.setHeader('cache-control', 'public, max-age=60, s-maxage=600').end();
  for (const path of [...routes.map((route) => addressOf(route)), '/service-worker.js']) {
    for (const who of [{}, bearer(token)]) {
      const { headers } = await ask(path, who);
      expect(`${path} ${headers['cache-control']}`).toMatch(/ private(?!.*(public|s-maxage))/);
    }
  }
});
