import type { ServerResponse } from 'node:http';
import { announceAdverts } from '@/lib/alerts/server/announce';
import { announceUnread } from '@/lib/chat/server/notices';
import { announceToFavorites } from '@/lib/favorites/server/news';
import { CURRENT_FORMAT, formatCollection } from '@/lib/platform/migrations/migrate';
import { readSettings, settings } from '@/lib/platform/settings';
import { apiClient, visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, PASSWORD, type TestMember } from '@/lib/testing/factories';
import { actingFor } from '@/lib/testing/helpers';
import { importRows } from '@/lib/testing/imports';
import { startPushService, type PushService } from '@/lib/testing/push-service';
import { raceTasks, runTasks, storedTasks } from '@/lib/testing/tasks';
import { backlogsOf } from '@/lib/platform/tasks/backlog';
import { startWorker } from '@/lib/platform/tasks/worker';
import { offer } from '@/lib/testing/deals';
import { deliverPush } from './push-delivery';
import { isAllowedEndpoint } from './push-service';
import { composePushes } from './push';
import { sweepSubscriptions } from './subscriptions';

withDatabase();

const PATH = '/api/push/subscriptions';
const SECOND = 1000;

let service: PushService;
let ana: TestMember;
let ben: TestMember;
beforeEach(async () => {
  service = await startPushService();
  jest.replaceProperty(settings(), 'PUSH_ORIGINS', [service.origin]);
  [ana, ben] = await Promise.all([createMember('ana', 'es'), createMember('ben')]);
});
afterEach(() => service.stop());

async function subscribe({ api }: Pick<TestMember, 'api'>) {
  const device = service.newDevice((await visitor.get('/api/push/key')).body.key);
  expect((await api.post(PATH, device.subscription)).status).toBe(201);
  return device;
}

async function queuePushes(after = 5 * SECOND) {
  await runTasks(announceAdverts, announceToFavorites);
  moveClock(after);
  await runTasks(announceUnread, composePushes);
}

/** Lets time pass, and runs every task as two processes would. */
async function pass(milliseconds?: number) {
  await queuePushes(milliseconds);
  await raceTasks(deliverPush);
}

async function cutFavoriteOf(...members: TestMember[]) {
  const advert = await createAdvert(ben);
  for (const { api } of members) await api.post(`/api/favorites/${advert._id}`);
  await ben.api.patch(`/api/adverts/${advert._id}`, { price: 90 });
  return advert;
}

const subscriptionsOf = async ({ api }: TestMember) =>
  (await api.get('/api/users/me/export')).body.pushSubscriptions;

test('a rehearsal pushes nothing', async () => {
  await formatCollection().insertOne({ _id: 'format', version: CURRENT_FORMAT, isRehearsal: true });
  const device = await subscribe(ana);
  await cutFavoriteOf(ana);
  await queuePushes();
  expect(await storedTasks(deliverPush)).toHaveLength(1);
  await runTasks(deliverPush);
  expect([device.received, await storedTasks(deliverPush)]).toEqual([[], []]);
});

test("each of a member's browsers gets one signed, encrypted push in their language", async () => {
  const devices = [await subscribe(ana), await subscribe(ana)];
  const bens = await subscribe(ben);
  const advert = await cutFavoriteOf(ana);
  await pass();
  await pass(60 * SECOND);
  for (const { received } of devices) {
    expect(received).toMatchObject([
      {
        title: 'Ha bajado de precio',
        body: '«Oak table» ha bajado de 120\u00a0€ a 90\u00a0€.',
        url: `http://localhost:3000/adverts/${advert._id}/oak-table`,
      },
    ]);
  }
  expect(bens.requests).toBe(0);
});

test('nothing is pushed that was seen, switched off or unsubscribed from', async () => {
  const device = await subscribe(ana);
  await cutFavoriteOf(ana);
  await runTasks(announceToFavorites);
  await ana.api.post('/api/notifications/seen', {});
  await pass();
  await ana.api.put('/api/users/me', { pushes: { favorites: false } });
  await cutFavoriteOf(ana);
  await pass();
  expect(device.requests).toBe(0);

  await ana.api.put('/api/users/me', {
    pushes: { favorites: true },
    notices: { favorites: false },
  });
  await ben.api.delete(PATH, device.subscription);
  await cutFavoriteOf(ana);
  await pass();
  await ana.api.delete(PATH, device.subscription);
  await cutFavoriteOf(ana);
  await pass();
  expect(device.requests).toBe(1);
});

test("a seller's stream of alerts rings once, and again only after a pause", async () => {
  const device = await subscribe(ana);
  await ana.api.post('/api/searches', { query: 'name=table' });
  for (let round = 0; round < 4; round++) {
    await createAdvert(ben);
    await createAdvert(ben);
    await pass(50 * SECOND);
  }
  expect(device.received).toMatchObject([
    { title: '2 avisos nuevos', url: 'http://localhost:3000/notifications' },
  ]);
  await createAdvert(await createMember('eva'));
  await pass(120 * SECOND);
  await createAdvert(ben);
  await pass();
  expect(device.received).toHaveLength(3);
});

test('an import rings once for all its adverts, and its price changes reach favorites', async () => {
  const device = await subscribe(ana);
  await ana.api.post('/api/searches', { query: 'name=table' });
  const sheetAt = (price: number) =>
    [
      'reference,name,price,tags',
      ...[...'abcdef'].map((id) => `${id},Table ${id},${price},Garden`),
    ].join('\n');
  await importRows(ben, sheetAt(100));
  await pass();
  expect(device.received).toMatchObject([{ title: '6 avisos nuevos' }]);

  const [{ _id }] = (await ana.api.get('/api/alerts')).body.results;
  await ana.api.post(`/api/favorites/${_id}`);
  await importRows(ben, sheetAt(50));
  await pass();
  expect(device.received.slice(1)).toMatchObject([
    { title: 'Ha bajado de precio', url: expect.stringContaining(_id) },
  ]);
});

test('a message is pushed unless it is read within seconds, and a scam is not quoted', async () => {
  const device = await subscribe(ana);
  const { chat } = (await ben.api.get(`/api/chat/${(await createAdvert(ana))._id}`)).body;
  const write = (text: string) => ben.api.post(`/api/chat/${chat._id}/message`, { text });
  await write('Read in an open room');
  await pass(0);
  await ana.api.get(`/api/chat/${chat._id}/messages`);
  await pass();
  expect(device.requests).toBe(0);

  await write('Hello');
  await write('Is it still there?');
  await pass();
  await write('I have paid. Collect your money at https://pay.example/claim');
  await pass();
  await ana.api.put('/api/users/me', { pushes: { chat: false } });
  await write('Switched off');
  await pass();
  const url = `http://localhost:3000/chat/room/${chat._id}`;
  expect(device.received).toMatchObject([
    { title: 'ben, sobre «Oak table»', body: 'Is it still there?', url },
    { body: 'Tienes un mensaje nuevo.', url },
  ]);
});

test('only chats and deals are urgent', async () => {
  const device = await subscribe(ana);
  const urgencies: unknown[] = [];
  device.answer = (response) => {
    urgencies.push(response.req.headers.urgency);
    response.writeHead(201).end();
  };
  await cutFavoriteOf(ana);
  await pass();
  const advert = await createAdvert(ana);
  await offer(ben, advert);
  await pass();
  const { chat } = (await ben.api.get(`/api/chat/${advert._id}`)).body;
  await ben.api.post(`/api/chat/${chat._id}/message`, { text: 'Hello' });
  await pass();
  expect(urgencies).toEqual(['normal', 'high', 'high']);
});

test('a subscription ends with its login, also for a push that is already queued', async () => {
  const { body } = await visitor.post('/api/login', { username: 'ana', password: PASSWORD });
  const elsewhere = { api: apiClient(body.tokenJWT) };
  const [kept, ended] = [await subscribe(ana), await subscribe(elsewhere)];
  await cutFavoriteOf(ana);
  await queuePushes();
  await subscribe(elsewhere);
  await elsewhere.api.post('/api/logout');
  await raceTasks(deliverPush);
  expect([kept.requests, ended.requests]).toEqual([1, 0]);
  await sweepSubscriptions();
  expect(await subscriptionsOf(ana)).toMatchObject([{ service: service.origin }]);
});

test('a browser belongs to the member who subscribed last, and a member has ten', async () => {
  const shared = await subscribe(ana);
  await cutFavoriteOf(ana);
  await queuePushes();
  await ben.api.post(PATH, shared.subscription);
  await raceTasks(deliverPush);
  expect(shared.requests).toBe(0);

  const devices = [];
  for (let count = 0; count < 11; count++) {
    moveClock(SECOND);
    devices.push(await subscribe(ana));
  }
  await cutFavoriteOf(ana);
  await pass();
  expect(devices.map(({ requests }) => requests)).toEqual([0, ...Array(10).fill(1)]);
});

test.each([
  [404, 1, 0],
  [410, 1, 0],
  [403, 1, 1],
  [307, 1, 1],
  [429, 2, 1],
  [500, 2, 1],
])('an answer of %i makes %i requests and leaves %i subscriptions', async (status, ...expected) => {
  const device = await subscribe(ana);
  const other = service.newDevice('');
  device.answer = (response) =>
    response.writeHead(status, { location: other.subscription.endpoint }).end();
  await cutFavoriteOf(ana);
  await pass();
  await pass(11 * SECOND);
  expect([device.requests, (await subscriptionsOf(ana)).length]).toEqual(expected);
  expect(other.requests).toBe(0);
});

test.each([() => '600', () => new Date(Date.now() + 600 * SECOND).toUTCString()])(
  'Retry-After holds back that push and newer ones',
  async (retryAfter) => {
    const device = await subscribe(ana);
    device.answer = (response) => response.writeHead(429, { 'retry-after': retryAfter() }).end();
    await cutFavoriteOf(ana);
    await pass();
    device.answer = undefined;
    await cutFavoriteOf(ana);
    await pass(540 * SECOND);
    expect(device.requests).toBe(1);
    await pass(61 * SECOND);
    expect(device.received).toHaveLength(2);
  },
);

test('a push that waits for its service shows in the backlog, and a block stops it', async () => {
  const device = await subscribe(ana);
  device.answer = (response) => response.writeHead(500).end();
  await cutFavoriteOf(ana);
  await pass();
  expect(await backlogsOf([deliverPush])).toMatchObject([{ waiting: 0, postponed: 1 }]);
  await ana.api.post('/api/blocks/ben');
  await pass(11 * SECOND);
  expect(device.requests).toBe(1);
  expect(await backlogsOf([deliverPush])).toMatchObject([{ waiting: 0, postponed: 0 }]);
});

test('a service that does not answer delays no other browser', async () => {
  const eva = await createMember('eva');
  const [slow, quick] = [await subscribe(ana), await subscribe(eva)];
  const reached = (device: typeof slow) =>
    new Promise<ServerResponse>((resolve) => (device.answer = resolve));
  const [slowReached, quickReached] = [reached(slow), reached(quick)];
  await cutFavoriteOf(ana);
  await queuePushes();
  const stop = await startWorker([deliverPush]);
  const unanswered = await slowReached;

  await cutFavoriteOf(eva);
  await queuePushes();
  (await quickReached).writeHead(201).end();
  expect(unanswered.destroyed).toBe(false);
  unanswered.writeHead(201).end();
  await stop();
});

test('only push services are allowed, with keys that a browser could have made', async () => {
  const allowed = [
    'https://fcm.googleapis.com/fcm/send/a',
    'https://jmt17.google.com/fcm/send/a',
    'https://updates.push.services.mozilla.com/wpush/v2/a',
    'https://web.push.apple.com/a',
    'https://wns2-par02p.notify.windows.com/w/?token=a',
  ];
  const others = [
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://fcm.googleapis.com.example/a',
    'https://fcm.googleapis.com@push.example/a',
    'https://user@fcm.googleapis.com/a',
    'blob:https://fcm.googleapis.com/a',
    'https://push.example/web.push.apple.com',
  ];
  expect([...allowed, ...others].filter(isAllowedEndpoint)).toEqual(allowed);

  const { endpoint, keys } = service.newDevice('').subscription;
  const refusedField = async (body: object) =>
    (await ana.api.post(PATH, body)).body.errors[0].field;
  expect(await refusedField({ endpoint: 'https://push.invalid/a', keys })).toBe('endpoint');
  expect(await refusedField({ endpoint, keys: { ...keys, auth: 'short' } })).toMatch('keys');
  const offTheCurve = `BA${'A'.repeat(85)}`;
  expect(await refusedField({ endpoint, keys: { ...keys, p256dh: offTheCurve } })).toBe('keys');
  expect(() => readSettings({ PUSH_ORIGINS: 'http://push.example' })).toThrow('PUSH_ORIGINS');
  expect(readSettings({ PUSH_ORIGINS: service.origin }).PUSH_ORIGINS).toEqual([service.origin]);
});

test('an origin that the operator has withdrawn is not contacted', async () => {
  const device = await subscribe(ana);
  await cutFavoriteOf(ana);
  jest.replaceProperty(settings(), 'PUSH_ORIGINS', []);
  await pass();
  expect(device.requests).toBe(0);
});

test("a helper's browser gets the shop's pushes beside their own, until they are removed", async () => {
  const lola = await createMember('lola');
  const atWork = await actingFor(ben, lola);
  const device = await subscribe(lola);
  await atWork.api.post(PATH, device.subscription);
  // They use none of the shop's ten places.
  for (let count = 0; count < 10; count++) await subscribe(ben);
  async function titlesAfterOffers() {
    for (const owner of [ben, lola]) await offer(ana, await createAdvert(owner));
    await pass();
    return device.received
      .splice(0)
      .map(({ title }) => title)
      .sort();
  }

  expect(await titlesAfterOffers()).toEqual(['Deal', 'ben · Deal']);
  await ben.api.delete('/api/helpers/lola');
  await lola.api.post('/api/notifications/seen');
  expect(await titlesAfterOffers()).toEqual(['Deal']);
});
