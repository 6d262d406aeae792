import { bulkTask } from '@/lib/desk/server/bulk';
import { withDatabase } from '@/lib/testing/database';
import {
  choose,
  createConfirmed,
  dealOf,
  offer,
  step,
  tryOffer,
  tryStep,
} from '@/lib/testing/deals';
import { createAdvert, type TestMember } from '@/lib/testing/factories';
import { actingFor } from '@/lib/testing/helpers';
import { importRows } from '@/lib/testing/imports';
import { runTasks } from '@/lib/testing/tasks';

withDatabase();

let shop: TestMember, lola: TestMember, ben: TestMember;
beforeEach(async () => {
  [shop, lola, ben] = await Promise.all([
    createConfirmed('shop'),
    createConfirmed('lola'),
    createConfirmed('ben'),
  ]);
});

const helpersIn = (items: { helper?: string }[]) => items.map(({ helper }) => helper);

test('the shop sees which helper wrote or took a step, and the customer does not', async () => {
  const [advert, atWork] = [await createAdvert(shop), await actingFor(shop, lola)];
  const deal = await offer(ben, advert);
  expect(helpersIn((await step(atWork, deal, 'accept')).history)).toEqual([undefined, 'lola']);
  await step(shop, deal, 'extend');
  await atWork.api.patch(`/api/adverts/${advert._id}/toggle-sold`);
  const { chat } = (await ben.api.get(`/api/chat/${advert._id}`)).body;
  for (const { api } of [atWork, shop])
    await api.post(`/api/chat/${chat._id}/message`, { text: 'Hi' });

  const messages = async () => (await shop.api.get(`/api/chat/${chat._id}/messages`)).body.messages;
  expect(helpersIn(await messages())).toEqual(['lola', undefined]);
  expect(helpersIn((await dealOf(shop, deal)).history)).toEqual([
    undefined,
    'lola',
    undefined,
    'lola',
  ]);
  for (const path of [
    `/api/chat/${chat._id}/messages`,
    `/api/deals/${deal._id}`,
    '/api/chat/myChats',
    '/api/notifications',
    '/api/users/me/export',
  ]) {
    const { status, body } = await ben.api.get(path);
    expect(status).toBe(200);
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`lola|${lola._id}`));
  }

  await shop.api.delete('/api/helpers/lola');
  expect(helpersIn(await messages())).toEqual(['lola', undefined]);
  await lola.api.delete('/api/users/me');
  expect(helpersIn(await messages())).toEqual([undefined, undefined]);
});

test('it sees who changed a price by an edit, a bulk action or a sheet', async () => {
  const atWork = await actingFor(shop, lola);
  const sheet = (price: number) => `reference,name,price,tags\nA1,Oak table,${price},Garden`;
  await importRows(shop, sheet(100));
  const desk = async () => (await shop.api.get('/api/myAdverts')).body.results[0];
  const { _id } = await desk();
  await importRows(atWork, sheet(90));
  await atWork.api.patch(`/api/adverts/${_id}`, { name: 'Pine table' });
  await atWork.api.patch(`/api/adverts/${_id}`, { price: 80 });
  const lower = { action: 'lower', advertIds: [_id], percent: 50, pricesCents: [8000] };
  await atWork.api.post('/api/myAdverts/bulk', lower);
  await runTasks(bulkTask);
  expect((await desk()).priceChange).toMatchObject({ helper: 'lola', fromCents: 8000 });

  await shop.api.patch(`/api/adverts/${_id}`, { price: 30 });
  expect((await desk()).priceChange).toBeUndefined();
  const changes = [4000, 8000, 9000].map((toCents) => ({ helper: 'lola', toCents }));
  expect((await shop.api.get('/api/helpers')).body.priceChanges).toMatchObject(changes);
  expect((await lola.api.get('/api/users/me/export')).body).toMatchObject({
    shopsHelped: [{ username: 'shop' }],
    helpersPriceChanges: changes,
  });
});

test('from their first switch a helper opens no deal with the shop, nor answers their own', async () => {
  const [table, lamp, hers] = [
    await createAdvert(shop),
    await createAdvert(shop),
    await createAdvert(lola),
  ];
  await shop.api.post('/api/helpers/lola');
  const earlier = await offer(lola, table);
  const atWork = await actingFor(shop, lola);

  const refused = [
    await tryOffer(lola, lamp),
    await tryOffer(shop, hers),
    await tryOffer(atWork, hers),
    await tryStep(atWork, earlier, 'accept'),
    await choose(atWork, table, { mark: 'sold', with: 'lola', price: 1 }),
  ];
  expect(refused.map(({ status }) => status)).toEqual(refused.map(() => 403));

  await step(shop, earlier, 'accept');
  await step(shop, earlier, 'complete');
  const review = async ({ api }: TestMember) =>
    (await api.post(`/api/deals/${earlier._id}/review`, { stars: 5 })).status;
  expect([await review(atWork), await review(lola), await review(shop)]).toEqual([403, 201, 201]);

  await lola.api.delete('/api/helping/shop');
  expect((await tryOffer(lola, lamp)).status).toBe(201);
});

test('nor do they settle their own deal by marking its advert', async () => {
  const [table, lamp] = [await createAdvert(shop), await createAdvert(shop)];
  const deal = await step(shop, await offer(lola, table), 'accept');
  const atWork = await actingFor(shop, lola);

  const refused = [
    await atWork.api.patch(`/api/adverts/${table._id}/toggle-sold`),
    await atWork.api.patch(`/api/adverts/${table._id}/toggle-reserved`),
    await choose(atWork, table, { mark: 'sold' }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403]);
  const sell = { action: 'sell', advertIds: [table._id, lamp._id] };
  await atWork.api.post('/api/myAdverts/bulk', sell);
  await runTasks(bulkTask);
  expect((await shop.api.get('/api/myAdverts')).body.results).toMatchObject([
    { _id: lamp._id, sold: true },
    { _id: table._id, sold: false },
  ]);
  expect((await dealOf(shop, deal)).state).toBe('agreed');
});

test("a helper's reports are in their own download, and not in the shop's", async () => {
  const [advert, atWork] = [await createAdvert(shop), await actingFor(shop, lola)];
  const { chat } = (await ben.api.get(`/api/chat/${advert._id}`)).body;
  const { message } = (await ben.api.post(`/api/chat/${chat._id}/message`, { text: 'Hi' })).body;
  const report = { reason: 'other', details: 'Told in confidence.', goodFaith: true };
  for (const subject of [{ username: 'shop' }, { messageId: message._id }]) {
    const body = { ...subject, ...report, name: 'Lola Gil', email: lola.email };
    expect((await atWork.api.post('/api/reports', body)).status).toBe(201);
  }
  const mentionsFor = async ({ api }: TestMember) =>
    JSON.stringify((await api.get('/api/users/me/export')).body).match(/in confidence/g);
  expect(await mentionsFor(shop)).toBeNull();
  expect(await mentionsFor(lola)).toHaveLength(2);
});

test('a helper of two shops takes only one side of a deal between them', async () => {
  const advert = await createAdvert(shop);
  const [selling, buying] = [await actingFor(shop, lola), await actingFor(ben, lola)];
  const offered = await offer(buying, advert);
  expect((await tryStep(selling, offered, 'accept')).body.message).toMatch(/the other side/);

  const agreed = await step(shop, offered, 'accept');
  const sold = await selling.api.patch(`/api/adverts/${advert._id}/toggle-sold`, { sold: true });
  expect(sold.status).toBe(403);

  const { _id } = await step(shop, agreed, 'complete');
  const review = async ({ api }: TestMember) =>
    (await api.post(`/api/deals/${_id}/review`, { stars: 5 })).status;
  expect([await review(selling), await review(buying)]).toEqual([403, 201]);
});
