import type { Advert } from '@/lib/adverts/schema';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { visitor } from '@/lib/testing/api';
import {
  accepted,
  createConfirmed,
  DAY,
  dealOf,
  flagsOf,
  HOUR,
  offer,
  step,
  toggle,
  tryOffer,
  tryStep,
} from '@/lib/testing/deals';
import { countOffers } from './about-adverts';

withDatabase();

let ana: TestMember, ben: TestMember, eva: TestMember;
let table: Advert;

beforeEach(async () => {
  [ana, ben, eva] = await Promise.all([
    createConfirmed('Ana'),
    createConfirmed('Ben'),
    createConfirmed('Eva'),
  ]);
  table = await createAdvert(ana);
});

async function write(member: TestMember, advert: Advert) {
  const { chat } = (await member.api.get(`/api/chat/${advert._id}`)).body;
  await member.api.post(`/api/chat/${chat._id}/message`, { text: 'Hello' });
}

test("an offer is the other's turn, and has the documented shape", async () => {
  const { status, body } = await tryOffer(ben, table, { price: '99,50' });
  expect(status).toBe(201);
  expect(body.deal).toMatchObject({
    ...{ state: 'offered', version: 1, price: 99.5, steps: ['cancel'], times: [] },
    ...{ pickupAt: null, address: null, placeInLine: null, reason: null },
    adverts: [{ _id: table._id, name: 'Oak table', image: null }],
    seller: { _id: ana._id, username: 'Ana' },
    buyer: { _id: ben._id, username: 'Ben' },
    history: [{ step: 'open', by: 'buyer', price: 99.5 }],
  });
  expect(Date.parse(body.deal.expiresAt) - Date.parse(body.deal.history[0].at)).toBe(48 * HOUR);
  expect((await dealOf(ana, body.deal)).steps).toEqual(['counter', 'accept', 'decline', 'cancel']);
});

test('anyone but the two members gets 404', async () => {
  const { _id } = await offer(ben, table);
  const answers = await Promise.all([
    eva.api.get(`/api/deals/${_id}`),
    eva.api.get(`/api/deals/${_id}/pickup.ics`),
    eva.api.post(`/api/deals/${_id}/steps`, { step: 'cancel', version: 1 }),
    eva.api.post(`/api/deals/${_id}/steps`, { step: 'counter', version: 1, price: 1 }),
    eva.api.post(`/api/deals/${_id}/review`, { stars: 1 }),
    ben.api.get('/api/deals/nonsense'),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404, 404]);
  expect((await visitor.get(`/api/deals/${_id}`)).status).toBe(401);
  expect((await eva.api.get(`/api/deals?advertId=${table._id}`)).body.results).toEqual([]);
});

test('counters pass the turn, and the one whose turn it is accepts or declines', async () => {
  const deal = await offer(ben, table);
  expect((await tryStep(ben, deal, 'accept')).status).toBe(409);
  expect(await step(ana, deal, 'counter', { price: 110 })).toMatchObject({
    price: 110,
    steps: ['cancel'],
  });
  expect((await tryStep(ana, deal, 'decline')).status).toBe(409);
  expect(await step(ben, deal, 'accept')).toMatchObject({
    state: 'agreed',
    price: 110,
    version: 3,
  });
  expect(await flagsOf(table)).toEqual({ reserved: true, sold: false });
  expect(await step(ana, await offer(eva, table), 'decline')).toMatchObject({
    state: 'declined',
    steps: [],
    expiresAt: null,
  });
});

test('an old version is refused, and a repeat of the last step changes nothing', async () => {
  const deal = await offer(ben, table);
  const counter = { version: 1, price: 110 };
  const first = await step(ana, deal, 'counter', counter);
  expect(await step(ana, deal, 'counter', counter)).toEqual(first);
  expect((await tryStep(ana, deal, 'counter', { ...counter, price: 115 })).status).toBe(409);
  expect((await tryStep(ben, deal, 'accept', { version: 1 })).status).toBe(409);
  expect((await tryStep(ben, deal, 'accept', { version: 9 })).status).toBe(409);

  const twice = await Promise.all([1, 2].map(() => step(ben, deal, 'accept', { version: 2 })));
  expect(twice[0]).toEqual(twice[1]);
  const cancelled = await step(ana, deal, 'cancel', { version: 3 });
  expect(await step(ana, deal, 'cancel', { version: 3 })).toEqual(cancelled);
  expect((await tryStep(ben, deal, 'cancel', { version: 3 })).status).toBe(409);
});

test('an offer expires after 48 hours with no step, whether or not the job has run', async () => {
  const deal = await offer(ben, table);
  moveClock(47 * HOUR);
  await step(ana, deal, 'counter', { price: 110 });
  moveClock(47 * HOUR);
  expect((await dealOf(ben, deal)).state).toBe('offered');
  moveClock(HOUR);
  const late = { step: 'counter', price: 105, version: 2 };
  expect((await ben.api.post(`/api/deals/${deal._id}/steps`, late)).status).toBe(409);
  expect((await dealOf(ben, deal)).state).toBe('expired');
});

test('a deal has 1 to 20 adverts of one owner and one type', async () => {
  const lot = [table];
  while (lot.length < 21) lot.push(await createAdvert(ana));
  const unfit = [
    [],
    lot,
    [table, await createAdvert(eva)],
    [table, await createAdvert(ana, { type: 'buy' })],
  ];
  for (const adverts of unfit) {
    expect((await tryOffer(ben, adverts)).body.errors).toMatchObject([{ field: 'advertIds' }]);
  }
  expect((await tryOffer(ben, [table, { _id: 'f'.repeat(24) }])).status).toBe(404);
  expect((await tryOffer(ben, { _id: 'nonsense' })).status).toBe(404);
  expect(await offer(ben, lot.slice(1))).toMatchObject({
    price: 100,
    askingPrice: 2400,
    adverts: { length: 20 },
  });
});

test('two members have one open deal per advert, also when both ask at once', async () => {
  const lamp = await createAdvert(ana);
  const answers = await Promise.all([tryOffer(ben, table), tryOffer(ben, [lamp, table])]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect((await tryOffer(ana, table, { with: 'Ben' })).status).toBe(409);
  await step(ben, answers.find(({ status }) => status === 201)!.body.deal, 'cancel');
  await offer(ben, table);
  await offer(eva, table);
  expect((await countOffers([table._id])).get(table._id)).toBe(3);
});

test("prices follow the advert's rules, and free things have price 0", async () => {
  for (const price of [0, -1, 1_000_000.01, '1.200', 1.005, undefined]) {
    expect((await tryOffer(ben, table, { price })).body.errors).toMatchObject([{ field: 'price' }]);
  }
  expect((await tryStep(ana, await offer(ben, table), 'counter', { price: 0 })).status).toBe(400);

  const gift = await createAdvert(ana, { price: undefined, free: true });
  expect((await tryOffer(ben, gift, { price: 5 })).status).toBe(400);
  expect((await tryOffer(eva, [gift, table], { price: 0 })).status).toBe(400);
  const deal = await offer(ben, gift, { price: 0 });
  expect((await tryStep(ana, deal, 'counter', { price: 5 })).status).toBe(400);
  expect(await step(ana, deal, 'accept')).toMatchObject({ state: 'agreed', price: 0 });
});

test('edits change no price, and a paused advert takes no new offer while its deals go on', async () => {
  const deal = await offer(ben, table);
  await ana.api.patch(`/api/adverts/${table._id}`, {
    price: 300,
    name: 'Pine stool',
    paused: true,
  });
  expect((await tryOffer(eva, table)).status).toBe(409);
  expect(await step(ana, deal, 'accept')).toMatchObject({
    state: 'agreed',
    price: 100,
    adverts: [{ name: 'Oak table' }],
  });
  expect((await visitor.get('/api/adverts')).body.results).toEqual([]);
});

test('a sold advert takes no offer', async () => {
  await toggle(ana, table, 'sold');
  expect((await tryOffer(ben, table)).status).toBe(409);
});

test('the owner opens a deal only with someone who has written or made an offer', async () => {
  expect((await tryOffer(ana, table)).status).toBe(400);
  expect((await tryOffer(ana, table, { with: 'Ana' })).status).toBe(400);
  expect((await tryOffer(ana, table, { with: 'Nobody' })).status).toBe(404);
  expect((await tryOffer(ben, table, { with: 'Eva' })).status).toBe(400);
  await ben.api.get(`/api/chat/${table._id}`);
  await write(ben, await createAdvert(ana));
  expect((await tryOffer(ana, table, { with: 'Ben' })).status).toBe(403);

  await write(ben, table);
  const deal = await offer(ana, table, { with: 'ben' });
  expect((await dealOf(ben, deal)).steps).toContain('accept');
  await step(eva, await offer(eva, table), 'cancel');
  expect((await tryOffer(ana, table, { with: 'Eva' })).status).toBe(201);
});

test('"Sold to…" completes a deal at once, for the owner only', async () => {
  const held = await accepted(ana, eva, table);
  await write(ben, table);
  expect((await tryOffer(ben, table, { handedOver: true })).status).toBe(403);
  expect((await offer(ana, table, { with: 'Ben', handedOver: true })).state).toBe('completed');
  expect(await flagsOf(table)).toEqual({ reserved: false, sold: true });
  expect(await dealOf(eva, held)).toMatchObject({ state: 'lost', reason: 'sold' });
});

test('on a Wanted advert the owner is the buyer', async () => {
  const deal = await accepted(ana, ben, await createAdvert(ana, { type: 'buy' }));
  expect(deal).toMatchObject({ buyer: { username: 'Ana' }, seller: { username: 'Ben' } });
  expect(deal.steps).toEqual(['propose-times', 'extend', 'complete', 'cancel']);
  expect((await dealOf(ben, deal)).steps).toEqual(['propose-times', 'set-address', 'cancel']);
});

test("a repeated Idempotency-Key returns the member's first deal", async () => {
  const send = (member: TestMember) =>
    member.api.post(
      '/api/deals',
      { advertIds: [table._id], price: 90 },
      { headers: { 'idempotency-key': 'one' } },
    );
  const [first, second] = await Promise.all([send(ben), send(ben)]);
  expect([first.status, second.status, second.body.deal._id]).toEqual([
    201,
    201,
    first.body.deal._id,
  ]);
  expect((await send(eva)).body.deal._id).not.toBe(first.body.deal._id);
  await ana.api.delete(`/api/adverts/${table._id}`);
  expect((await send(ben)).body.deal._id).toBe(first.body.deal._id);
});

test('a member opens 3 deals a day for one advert, and 30 an hour', async () => {
  for (let made = 0; made < 3; made++) await step(ben, await offer(ben, table), 'cancel');
  const refused = await tryOffer(ben, table);
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(86_000);
  for (let made = 3; made < 30; made++) await offer(ben, await createAdvert(eva));

  const lamp = await createAdvert(await createMember('Zoe'));
  expect((await tryOffer(ben, lamp)).status).toBe(429);
  moveClock(HOUR);
  expect((await tryOffer(ben, lamp)).status).toBe(201);
  expect((await tryOffer(ben, table)).status).toBe(429);
  moveClock(DAY);
  expect((await tryOffer(ben, table)).status).toBe(201);
});

test('the list has the latest change first, and pages and filters', async () => {
  const lamp = await createAdvert(ana);
  const [first, second, third] = [
    await offer(ben, table),
    await offer(ben, lamp),
    await offer(eva, lamp),
  ];
  await step(ana, first, 'decline');
  const ids = async (query: string) =>
    (await ana.api.get(`/api/deals?${query}`)).body.results.map(({ _id }: Advert) => _id);
  expect(await ids('')).toEqual([first._id, third._id, second._id]);
  expect(await ids('limit=2&page=2')).toEqual([second._id]);
  expect(await ids('open=true')).toEqual([third._id, second._id]);
  expect(await ids(`advertId=${lamp._id}&memberId=${ben._id}`)).toEqual([second._id]);
  expect((await ana.api.get('/api/deals?limit=2')).body.totalPages).toBe(2);
  moveClock(2 * DAY);
  expect((await ana.api.get('/api/deals?open=true')).body).toMatchObject({
    results: [],
    totalPages: 0,
  });
});

test('the owner sees everyone interested, best offer first', async () => {
  const [zoe, max] = await Promise.all([createMember('Zoe'), createMember('Max')]);
  await write(zoe, table);
  await step(ana, await offer(ben, table, { price: 50 }), 'counter', { price: 119 });
  await offer(eva, [table, await createAdvert(ana)], { price: 150 });
  await offer(max, table, { price: 90 });
  const path = `/api/deals/advert/${table._id}/interest`;
  expect((await ana.api.get(path)).body.results).toMatchObject([
    { username: 'Max' },
    { username: 'Eva' },
    { username: 'Ben' },
    { username: 'Zoe', deal: null, chatId: expect.any(String) },
  ]);
  expect((await ben.api.get(path)).status).toBe(403);
});
