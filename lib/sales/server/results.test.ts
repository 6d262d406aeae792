import { eraseMember } from '@/lib/console/server/members';
import { database } from '@/lib/platform/database';
import { pastSales } from '@/lib/platform/migrations/format-3/sales';
import { moderateMember } from '@/lib/safety/server/moderation';
import { features } from '@/lib/site/features';
import { createModerator, createOperator } from '@/lib/testing/console';
import { withDatabase } from '@/lib/testing/database';
import { accepted, offer, step, toggle } from '@/lib/testing/deals';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { withPolicy } from '@/lib/testing/policy';
import { moveTo } from '@/lib/testing/region';
import { runTasks } from '@/lib/testing/tasks';
import { pageOfSales } from './for-operator';
import { Sales } from './model';
import { classifySomeSales } from './own-data';
import { listSales } from './queries';
import { readResults } from './results';

withDatabase();

let ana: TestMember, ben: TestMember;
beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('Ana'), createMember('Ben')]);
});

const publish = (name: string, price: number, more = {}) =>
  createAdvert(ana, { name, price, tags: 'Forniture', ...more });

async function sellChairAt(at: string) {
  const { _id } = await publish('Chair', 10.5);
  const { sale } = (await ana.api.post(`/api/adverts/${_id}/sales`, {})).body;
  await Sales.updateOne({ _id: sale._id }, { at });
}

const piecesByMonth = async (period = {}) =>
  (await readResults(period)).months.map(({ month, pieces }) => `${month}: ${pieces}`);

test('what changed hands counts once, and still when its advert and both members are gone', async () => {
  const chairs = await publish('Silla de roble', 10, { quantity: 6 });
  const terms = { quantities: [4], price: 30, handover: 'delivery', deliveryPrice: 5 };
  await step(ana, await step(ana, await offer(ben, chairs, terms), 'accept'), 'complete');
  await ana.api.post(`/api/adverts/${chairs._id}/sales`, { quantity: 2, price: 0 });
  await toggle(ana, await publish('Sofa cover', 8), 'sold', true);
  await toggle(
    ana,
    await publish('Lamp', 5, { tags: ['Decoration', 'Ilumination'] }),
    'sold',
    true,
  );

  const sofa = await publish('Sofa', 99);
  await step(ana, await accepted(ana, ben, sofa), 'cancel');
  await toggle(ana, sofa, 'sold', true);
  await toggle(ana, sofa, 'sold', false);

  const results = await readResults();
  expect(results.total).toEqual({
    ...{ pieces: 8, given: 2, valueCents: 4300 },
    ...{ kg: 43.5, kgCo2e: 22.19, unweighed: 1 },
  });
  expect(results.categories).toMatchObject([
    { category: 'Ilumination', pieces: 1 },
    { category: 'Forniture', pieces: 7 },
  ]);

  await ana.api.delete(`/api/adverts/${chairs._id}`);
  for (const { api } of [ben, ana]) await api.delete('/api/users/me');
  await runTasks();
  expect(await Sales.exists({ name: { $exists: true } })).toBeNull();
  expect(await readResults()).toEqual(results);
});

test('days and months are the site’s, and a quiet month has its place', async () => {
  await sellChairAt('2024-01-31T23:30:00Z');
  await sellChairAt('2024-03-31T22:30:00Z');
  const to = '2024-04-30';
  expect(await piecesByMonth({ to })).toEqual(['2024-02: 1', '2024-03: 0', '2024-04: 1']);
  expect(await piecesByMonth({ from: '2024-02-02', to: '2024-03-31' })).toEqual([
    '2024-02: 0',
    '2024-03: 0',
  ]);
  expect(await piecesByMonth({ from: '2024-04-01', to: '2024-04-01' })).toEqual(['2024-04: 1']);
  expect(await piecesByMonth({ to: '2020-01-01' })).toEqual([]);
  expect((await readResults({ from: '0001-01-01', to: '9999-12-31' })).total.pieces).toBe(2);
  moveTo('US');
  expect(await piecesByMonth({ to: '2024-02-29' })).toEqual(['2024-01: 1', '2024-02: 0']);
});

test('upgraded sales are weighed at once, also one whose advert was deleted', async () => {
  const table = await publish('Dining table', 20);
  await step(ana, await accepted(ana, ben, table), 'complete');
  await ana.api.delete(`/api/adverts/${table._id}`);
  await toggle(ana, await publish('Armchair', 7), 'sold', true);
  await Sales.deleteMany({});
  await pastSales.run(database(), () => {});

  const results = await readResults();
  expect(results.categories).toMatchObject([
    { category: 'Forniture', kg: 27 },
    { category: 'none', kg: 29 },
  ]);
  while (await classifySomeSales());
  expect(await readResults()).toEqual(results);
});

test('the sheet is the operator’s, and follows their figure for CO2e', async () => {
  await sellChairAt('2024-02-10T12:00:00Z');
  const { send } = await createOperator();
  const setFactor = async (co2ePerKg: string) =>
    (await send('PUT', '/api/console/rules', { body: { co2ePerKg } })).status;
  const sheet = async (language = 'en') => {
    const headers = { 'accept-language': language };
    const { body } = await send('GET', '/api/console/results.csv?to=2024-12-31', { headers });
    return String(body).trim().split('\r\n').slice(1);
  };
  for (const typed of ['-1', '101', 'much', '1e2']) expect(await setFactor(typed)).toBe(400);
  await setFactor('1,5');
  expect(await sheet('es')).toEqual(['2024-02;Muebles;1;0;10,5;7;10,5;0']);
  await setFactor('');
  expect(await sheet()).toEqual(['2024-02,Furniture,1,0,10.5,7,3.57,0']);
  expect((await send('GET', '/api/console/results.csv?to=2024-02-30')).status).toBe(400);

  withPolicy({ moderators: ['mo@example.com'] });
  const moderator = await createModerator('mo@example.com');
  expect((await moderator.send('GET', '/api/console/results.csv')).status).toBe(404);
});

describe('a false sale', () => {
  const pieces = async () => (await readResults()).total.pieces;
  const listed = async () => (await pageOfSales({}, 'priceCents', { page: 1, limit: 9 })).results;
  const strike = async (id: string, struck: boolean) =>
    (await createOperator()).send('PUT', `/api/console/sales/${id}`, { body: { struck } });

  beforeEach(async () => {
    await toggle(ben, await createAdvert(ben, { price: 5 }), 'sold', true);
    await toggle(ana, await publish('Throne', 900_000), 'sold', true);
  });

  test('is left out while its seller is suspended, and once they are erased so', async () => {
    await moderateMember('suspend-user', 'Ana', 'Spam');
    expect((await readResults()).total).toMatchObject({ pieces: 1, valueCents: 500 });
    await moderateMember('reinstate-user', 'Ana');
    expect(await pieces()).toBe(2);

    await moderateMember('suspend-user', 'Ana', 'Spam');
    await eraseMember(features, ana._id);
    expect(await pieces()).toBe(1);
    await strike((await listed())[0]!._id, false);
    expect(await pieces()).toBe(2);
  });

  test('can be struck by the operator, and stays so without its seller', async () => {
    const [throne] = await listed();
    expect(throne).toMatchObject({ name: 'Throne', seller: { username: 'Ana' } });
    expect((await strike(throne!._id, true)).status).toBe(200);
    expect(await pieces()).toBe(1);
    expect(await listSales(ana._id)).toHaveLength(1);

    await ana.api.delete('/api/users/me');
    expect(await pieces()).toBe(1);
    expect((await strike(throne!._id, false)).status).toBe(404);
  });
});
