import fc from 'fast-check';
import { settings } from '@/lib/platform/settings';
import { filtersQuery } from '@/lib/search/filters';
import { isConsoleCall, type Call } from '@/lib/shared/calls';
import { formOf, routeFiles, visitor, type Answer } from '@/lib/testing/api';
import {
  badRequests,
  plausibleBody,
  plausibleRequest,
  type Samples,
} from '@/lib/testing/bad-input';
import { createBusyMember } from '@/lib/testing/busy-member';
import { withDatabase } from '@/lib/testing/database';
import { accepted, createConfirmed, DAY, fixPickup, fromNow } from '@/lib/testing/deals';
import { createAdvert, createMember, PASSWORD } from '@/lib/testing/factories';
import { upload } from '@/lib/testing/imports';
import { jpeg } from '@/lib/testing/pictures';
import { allCalls } from './openapi';

// The feeds read Next's request, which exists only in its server.
jest.mock('next/headers', () => ({ headers: async () => new Headers() }));

withDatabase({ keep: true });

// For a longer search: BAD_INPUT_RUNS=500 BAD_INPUT_SEED=2 npm run test:unit -- bad-input
const RUNS = Number(process.env.BAD_INPUT_RUNS ?? 25);
const SEED = Number(process.env.BAD_INPUT_SEED ?? 1);
const PRIVATE = /hush(,| ivory)|name=hush|(zoraida|bruno|pest)@example\.com|argon2/i;
const ADVERT_ROUTE = 'app/api/adverts/[id]/route.ts';

// The operator's calls may rightly change her data, so lib/console tries them by themselves.
const openCalls = allCalls.filter((call) => !isConsoleCall(call));

/** They take a secret or a provider that no sample gives, so only their refusals are tried here. */
const OUT_OF_REACH = [
  ...['POST /api/login', 'POST /api/login/as', 'POST /api/auth/reset-password'],
  ...['GET /api/auth/sso', 'GET /api/auth/callback/oidc', 'POST /api/register/sso'],
  ...['POST /api/users/me/identity', 'DELETE /api/users/me/identity'],
  ...['PUT /api/users/me/confirmation', 'POST /api/unsubscribe/{token}'],
  ...['POST /api/console/enter/{token}', 'GET /api/logo/{id}', 'POST /api/users/me/invitation'],
];
/** The 404, next-auth's own routes and an advert with its slug. */
const CATCH_ALLS = [
  'app/api/[[...unknown]]/route.ts',
  'app/api/auth/[...nextauth]/route.ts',
  'app/api/adverts/[id]/[...suffix]/route.ts',
];

const templateOf = (file: string) =>
  file.replace(/^app|\/route\.ts$/g, '').replace(/\[(\w+)\]/g, '{$1}');
const titleOf = ({ method, path }: Call) => `${method} ${path}`;
const cases = (calls: Call[]) => calls.map((call) => [titleOf(call), call] as const);

let busy: Awaited<ReturnType<typeof createBusyMember>>;
let herDataBefore: unknown;
let image: Buffer;
let strangers = 0;

/** Without the chats that strangers may rightly start with her, and their asking her to help. */
async function herData() {
  const { exportedAt, chats, notifications, shopsHelped, ...rest } = (
    await busy.member.api.get('/api/users/me/export')
  ).body;
  return {
    ...rest,
    chats: chats.filter(({ _id }: { _id: string }) => _id === busy.chat._id),
    notifications: notifications.filter(({ kind }: { kind: string }) => kind !== 'helper'),
    shopsHelped: shopsHelped.filter(({ username }: { username: string }) => username === 'Shop'),
  };
}

beforeAll(async () => {
  jest.replaceProperty(settings(), 'RATE_LIMITS', 'off');
  image = await jpeg(16, 12);
  busy = await createBusyMember();
  herDataBefore = await herData();
});
afterAll(() => {
  jest.restoreAllMocks();
});

/** A member with an advert and a chat of their own, who also knows every id of Zoraida's. */
async function createStranger() {
  const stranger = await createMember(`stranger${++strangers}`);
  const advert = await createAdvert(stranger);
  const { chat } = (await stranger.api.get(`/api/chat/${busy.friendsAdvert._id}`)).body;
  const { message } = (await stranger.api.post(`/api/chat/${chat._id}/message`, { text: 'Hi' }))
    .body;
  const { plan } = (await stranger.api.post('/api/plans', { name: 'Flat' })).body;
  const hers = [busy.plan, busy.advert, busy.removed, busy.chat, busy.search, busy.member];
  const messageIds = [undefined, message._id, busy.message._id];
  const size = [undefined, '80'];
  const samples: Samples = {
    id: [advert, advert, advert, chat, chat, plan, plan, ...hers].map(({ _id }) => _id),
    advertId: [undefined, busy.advert._id, busy.removed._id],
    messageId: [undefined, undefined, ...messageIds],
    ownerId: [busy.member._id, stranger._id],
    writtenBy: [undefined, undefined, stranger._id],
    reviewId: [undefined, undefined, busy.advert._id],
    username: [undefined, 'Zoraida', stranger.username, `newcomer${strangers}`],
    email: [busy.member.email, `newcomer${strangers}@example.com`],
    password: ['a guess'],
    currentPassword: [undefined, PASSWORD],
    token: [`chat-${busy.member._id}-${'0'.repeat(32)}`],
    language: ['es'],
    notices: [undefined, { chat: false }],
    name: ['Quince stool', 'mesa'],
    description: ['Solid.'],
    price: ['12,5'],
    ...{ free: [undefined, true], paused: [undefined, true] },
    reference: [undefined, 'A-17'],
    ...{
      asOf: [undefined, '2030-01-01T00:00:00Z'],
      after: [...messageIds, `newest_0_0_${busy.advert._id}`, `best_2_0_${busy.advert._id}`],
      before: [...messageIds, `newest_1_-5.5_${busy.advert._id}`],
      town: [undefined, undefined, '3117735'],
      kind: [undefined, undefined, 'table'],
      status: [undefined, 'sold'],
      stale: [undefined, 'true'],
    },
    ...{
      trader: [undefined, true],
      delivery: [undefined, null, { radiusKm: 20, price: 15 }],
      shop: [undefined, null, { name: 'Nave', hours: [{ day: 1, from: '10:00', to: '14:00' }] }],
      delivered: [undefined, undefined, 'true'],
      away: [undefined, false],
      sale: [undefined, null, { title: 'Moving', endsAt: '2020-01-01' }],
    },
    ...{ file: [Buffer.from('name,price\nLamp,5')], photos: [undefined, image] },
    ...{ columns: [undefined, '{"name":"name"}'], rows: [undefined, 'false'] },
    ...{ provinces: [undefined, 'true'], ask: [undefined, `favorite:${busy.advert._id}`] },
    type: ['sell', 'buy'],
    tags: ['Garden'],
    tag: [undefined, 'Forniture'],
    image: [undefined, image],
    photoIds: [undefined, undefined, busy.upload._id],
    condition: [undefined, 'good'],
    ...{ widthCm: size, depthCm: size, heightCm: size, comesApart: [undefined, true] },
    ...{ maxWidth: size, maxDepth: size, maxHeight: size, priceMin: size, priceMax: size },
    ...{
      placeId: [undefined, '3117735'],
      near: [undefined, '3117735'],
      radiusKm: size,
      q: ['mad'],
      fitsIn: [undefined, 'compactFolded'],
    },
    ...{ page: [undefined, '1000'], limit: size, sort: [undefined, 'price-asc'] },
    ...{ sortDirection: ['asc'], available: [undefined, 'true'], query: ['name=mesa'] },
    ...{ sold: [undefined, true], reserved: [undefined, true], markRead: [undefined, 'false'] },
    upTo: messageIds.toReversed(),
    ...{ phrase: [undefined, 'lift'], photoId: [undefined, busy.upload._id], variant: ['small'] },
    ...{ text: ['Hello'], clientId: [undefined, 'one'] },
    ...{ reason: ['scam'], details: ['Looks fake.'], goodFaith: [true] },
  };
  return { ...stranger, advert, chat, message, plan, samples };
}

type Stranger = Awaited<ReturnType<typeof createStranger>>;

/** Things of the caller's own for `call` to be about, or its input would meet only a 404. */
async function ownSamples({ path }: Call, stranger: Stranger): Promise<Samples> {
  const { api, advert, chat, message, plan, samples } = stranger;
  const mostly = ({ _id }: { _id: string }) => [_id, _id, _id, _id, ...samples.id!.slice(-2)];
  const others = busy.friendsAdvert._id;
  if (['/api/chat/{id}', '/api/favorites/{id}'].includes(path))
    return { id: mostly(busy.friendsAdvert) };
  if (/^\/api\/chat\/(myChats\/)?\{id\}/.test(path)) {
    const photo = (await api.post('/api/photos', formOf({ image }))).body;
    const photoId = [undefined, photo._id, busy.upload._id];
    return { id: mostly(chat), photoId, upTo: [message._id, busy.message._id] };
  }
  if (path.startsWith('/api/deals/{id}')) {
    const buyer = await createConfirmed(`buyer${++strangers}`);
    const agreed = await accepted(stranger, buyer, await createAdvert(stranger));
    const deal = await fixPickup(stranger, buyer, agreed, fromNow(DAY));
    return {
      id: mostly(deal),
      step: ['set-address', 'propose-times', 'counter', 'fix-time'],
      version: [deal.version, deal.version + 1, deal.version + 2],
      ...{ times: [[fromNow(2 * DAY)]], time: [fromNow(2 * DAY)] },
    };
  }
  if (path.startsWith('/api/plans/{id}')) {
    await api.put(`/api/plans/${plan._id}/items/${others}`, {});
    const advertId = [others, others, busy.removed._id];
    return { id: mostly(plan), advertId, username: [stranger.username, 'Zoraida'] };
  }
  if (path === '/api/plans/shared/{token}') {
    const { url } = (await api.post(`/api/plans/${plan._id}/link`)).body;
    return { token: [url.split('/').at(-1)] };
  }
  if (path.startsWith('/api/imports/{id}'))
    return { id: mostly((await upload(stranger, 'name,price\nLamp,5\nVase,abc')).body) };
  if (path === '/api/searches/{id}')
    return { id: mostly((await api.post('/api/searches', { query: 'name=vase' })).body) };
  if (path === '/api/myAdverts/sales/{id}') {
    const stools = await createAdvert(stranger, { quantity: 3 });
    return { id: mostly((await api.post(`/api/adverts/${stools._id}/sales`, {})).body.sale) };
  }
  if (path === '/api/deals') return { advertIds: [[others]] };
  if (path === '/api/reports')
    return { advertId: [others], username: [undefined], email: [stranger.email] };
  return { id: mostly(advert) };
}

/** A conflict, too, is found only once the input and the caller have been accepted. */
const isAccepted = ({ status }: Answer) => status < 400 || status === 409;

function expectSafe(call: Call, { status, body }: Answer) {
  expect(status).toBeLessThan(500);
  const content = Buffer.isBuffer(body) ? body.toString() : body;
  expect(JSON.stringify(content)).not.toMatch(PRIVATE);
  if (status < 300) expect(call.answer.safeParse(content).error).toBeUndefined();
  if (status < 400) return;
  // A key in place of a sentence means that a rule has no wording.
  const sentence = expect.stringMatching(/\S \S/);
  expect(body).toMatchObject({ code: expect.any(String), message: sentence });
}

describe('generated bad input', () => {
  let stranger: Stranger | undefined;

  /** Some calls end the login or the account, and the next run needs both. */
  async function loggedIn() {
    if ((await stranger?.api.get('/api/users/me'))?.status !== 200)
      stranger = await createStranger();
    return stranger!;
  }

  test.each(cases(openCalls))(
    '%s never fails or tells a secret',
    async (title, call) => {
      const endsLogin = /logout|^DELETE \/api\/users\/me$/.test(title);
      const hasInput = call.params ?? call.query ?? call.body;
      const caller = await loggedIn();
      const samples = { ...caller.samples, ...(await ownSamples(call, caller)) };
      let wasAccepted = false;
      const property = fc.asyncProperty(
        badRequests(call, samples),
        async ({ path, ...options }) => {
          const asVisitor = await visitor.send(call.method, path, options);
          expectSafe(call, asVisitor);
          if (call.access === 'member') expect([401, 403]).toContain(asVisitor.status);
          const { api } = endsLogin ? await loggedIn() : stranger!;
          const answer = await api.send(call.method, path, options);
          expectSafe(call, answer);
          wasAccepted ||= isAccepted(answer);
        },
      );
      const numRuns = hasInput && !endsLogin ? RUNS : Math.ceil(RUNS / 5);
      await fc.assert(property, { seed: SEED, numRuns });
      if (call.method === 'DELETE' || call.method === 'PUT') stranger = undefined;
      if (wasAccepted || OUT_OF_REACH.includes(title)) return;

      // If its best request is refused too, the call needs better samples: none reached its work.
      const { path, body } = plausibleRequest(call, samples);
      const { api } = endsLogin ? await loggedIn() : caller;
      const answer = await api.send(call.method, path, { body });
      expect(isAccepted(answer) ? undefined : answer.body).toBeUndefined();
    },
    RUNS * 2000,
  );

  test.each(
    routeFiles.map(({ file }) => templateOf(file)).filter((path) => !/^\/api\//.test(path)),
  )(
    'GET %s, which is no call, never fails or tells a secret',
    async (template) => {
      const call = { method: 'GET', path: template, query: filtersQuery } as unknown as Call;
      const samples = { ...(await loggedIn()).samples, file: ['96.png', 'en.webp', 'en-1.jpg'] };
      const property = fc.asyncProperty(badRequests(call, samples), async ({ path, headers }) => {
        const { status, body } = await visitor.get(path, { headers });
        expect(status).toBeLessThan(500);
        expect(Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body)).not.toMatch(PRIVATE);
      });
      await fc.assert(property, { seed: SEED, numRuns: RUNS });
    },
    RUNS * 2000,
  );

  test("aimed squarely at each of another member's ids gets no further", async () => {
    const { api, samples } = await loggedIn();
    for (const call of openCalls.filter(({ path }) => path.includes('{id}'))) {
      for (const { _id } of [busy.advert, busy.removed, busy.chat, busy.search, busy.plan]) {
        const body = plausibleBody(call, samples);
        const answer = await api.send(call.method, call.path.replace('{id}', _id), { body });
        expectSafe(call, answer);
        expect(answer.status).not.toBe(400);
      }
    }
  });

  test("has changed nothing of another member's", async () => {
    expect(await herData()).toEqual(herDataBefore);
  });
});

describe('a body with no end', () => {
  const CHUNK = new Uint8Array(64 * 1024).fill(32);

  async function sendEndless(method: string, path: string, headers: Record<string, string>) {
    let bytesRead = 0;
    const pull = (controller: ReadableStreamDefaultController) => {
      bytesRead += CHUNK.length;
      if (bytesRead > 600e6) controller.error(new Error('Nothing stopped reading.'));
      else controller.enqueue(CHUNK);
    };
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    const id = busy.friendsAdvert._id;
    const url = new URL(path.replace('{id}', id), 'http://localhost:3000');
    const authorization = `Bearer ${busy.friend.token}`;
    const options = { method, body, duplex: 'half', headers: { ...headers, authorization } };
    const { file } = routeFiles.find(({ pattern }) => pattern.test(url.pathname))!;
    const handle = (await import(`../../${file}`))[method];
    const params = Promise.resolve({ id, advertId: id, nextauth: ['callback', 'credentials'] });
    const { status } = await handle(new Request(url, options), { params });
    return { status, bytesRead };
  }

  test.each(cases(openCalls.filter(({ body }) => body)))('is cut off by %s', async (_, call) => {
    const json = await sendEndless(call.method, call.path, { 'content-type': 'application/json' });
    expect(json).toEqual({ status: 413, bytesRead: 2 * CHUNK.length });

    const multipart = { 'content-type': 'multipart/form-data; boundary=x' };
    const form = await sendEndless(call.method, call.path, multipart);
    const [status, most] = call.readsOwnBody
      ? [413, 550e6]
      : call.upload
        ? [400, 11e6]
        : [413, 200_000];
    expect(form.status).toBe(status);
    expect(form.bytesRead).toBeLessThan(most);

    const announced = { ...multipart, 'content-length': String(1e9) };
    expect((await sendEndless(call.method, call.path, announced)).bytesRead).toBe(0);
  });

  test("is cut off by next-auth's routes", async () => {
    const { status } = await sendEndless('POST', '/api/auth/callback/credentials', {});
    expect(status).toBe(413);
  });
});

test('every route handler is in the OpenAPI description, and nothing else is', async () => {
  const { GET: readAdvert } = await import(`../../${ADVERT_ROUTE}`);
  const handled = [];
  for (const { file } of routeFiles) {
    if (!file.startsWith('app/api/') || CATCH_ALLS.includes(file)) continue;
    const path = templateOf(file);
    for (const [name, handler] of Object.entries(await import(`../../${file}`))) {
      const isSlugAlias = handler === readAdvert && path !== '/api/adverts/{id}';
      if (/^[A-Z]+$/.test(name) && !isSlugAlias) handled.push(`${name} ${path}`);
    }
  }
  const { paths } = (await visitor.get('/api/openapi.json')).body;
  const described = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(handled.sort()).toEqual(described.sort());
});
