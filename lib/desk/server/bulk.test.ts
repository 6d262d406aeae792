import { withDatabase } from '@/lib/testing/database';
import { accepted, createConfirmed } from '@/lib/testing/deals';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { runTasks } from '@/lib/testing/tasks';
import type { BriefAdvert } from '../schema';

withDatabase();

let ana: TestMember;
beforeEach(async () => {
  ana = await createConfirmed('ana');
});

const all = async (query = ''): Promise<BriefAdvert[]> =>
  (await ana.api.get(`/api/myAdverts/all?${query}`)).body.results;
const start = (body: object) => ana.api.post('/api/myAdverts/bulk', body);
const idsOf = (adverts: { _id: string }[]) => adverts.map(({ _id }) => _id);

async function finish(body: object) {
  expect((await start(body)).status).toBe(202);
  await runTasks();
  return (await ana.api.get('/api/myAdverts/bulk')).body.run;
}

test('all that match are lowered once however often it is asked, less a price that has changed', async () => {
  for (let count = 0; count < 23; count++) await createAdvert(ana, { name: 'Chair', price: 3 });
  await createAdvert(ana, { name: 'Lamp', price: 3 });
  const chairs = await all('q=silla');
  const pricesCents = chairs.map(({ priceCents }) => priceCents);
  const body = { action: 'lower', percent: 20, advertIds: idsOf(chairs), pricesCents };
  await ana.api.patch(`/api/adverts/${chairs[0]!._id}`, { price: 30 });

  const first = (await start(body)).body.run;
  expect((await start(body)).body.run).toEqual(first);
  expect((await start({ action: 'pause', advertIds: idsOf(chairs) })).status).toBe(409);
  const outcome = { total: 23, done: 22, skipped: 1, isRunning: false };
  expect(await finish(body)).toMatchObject(outcome);
  expect(await finish(body)).toMatchObject(outcome);
  expect((await all()).map(({ priceCents }) => priceCents)).toEqual([
    300,
    3000,
    ...Array(22).fill(240),
  ]);
});

test('adverts are paused, resumed, sold with their deals and deleted, and never another’s', async () => {
  const ben = await createConfirmed('ben');
  const [held, plain, his] = [
    await createAdvert(ana),
    await createAdvert(ana),
    await createAdvert(ben),
  ];
  const deal = await accepted(ana, ben, held);
  const advertIds = idsOf([held, plain, his]);
  for (const [action, status, count] of [
    ['pause', 'paused', 2],
    ['resume', 'paused', 0],
    ['sell', 'sold', 2],
    ['delete', '', 0],
    ['delete', '', 0],
  ] as const) {
    expect(await finish({ action, advertIds })).toMatchObject({ action, done: 2, skipped: 1 });
    expect(await all(`status=${status}`)).toHaveLength(count);
  }
  expect((await ben.api.get(`/api/deals/${deal._id}`)).body.deal.state).toBe('completed');
  expect((await ben.api.get(`/api/adverts/${his._id}`)).body.results).toEqual(his);
});

test('a stopped action does no more, and is nobody else’s to see or stop', async () => {
  const ben = await createMember('ben');
  await start({ action: 'delete', advertIds: idsOf([await createAdvert(ana)]) });
  expect((await ben.api.delete('/api/myAdverts/bulk')).body.run).toBeNull();
  expect((await ana.api.get('/api/myAdverts/bulk')).body.run.isRunning).toBe(true);
  expect((await ana.api.delete('/api/myAdverts/bulk')).body.run.isRunning).toBe(false);
  await runTasks();
  expect(await all()).toHaveLength(1);
});

test.each([
  [{ action: 'burn' }, 'action'],
  [{ advertIds: [], pricesCents: [] }, 'advertIds'],
  [{ percent: 95 }, 'percent'],
  [{ percent: undefined }, 'percent'],
  [{ pricesCents: [] }, 'pricesCents'],
])('%j is refused for its %s', async (wrong, field) => {
  const right = { action: 'lower', percent: 5, advertIds: ['a'.repeat(24)], pricesCents: [100] };
  expect((await start({ ...right, ...wrong })).body.errors).toMatchObject([{ field }]);
});
