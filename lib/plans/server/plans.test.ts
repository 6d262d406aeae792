import type { Advert } from '@/lib/adverts/schema';
import { listenToNews } from '@/lib/platform/signals/tell-members';
import { moderateMember } from '@/lib/safety/server/moderation';
import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { toldTo } from '@/lib/testing/deals';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { createPlan, itemPath, MADRID, planOf, putItem, share } from '@/lib/testing/plans';
import { MAX_ITEMS, MAX_MEMBERS, MAX_PLANS } from '../limits';
import { plansFeature } from './feature';
import { plans } from './model';
import { editPlan } from './store';

withDatabase();

let ana: TestMember, ben: TestMember, seller: TestMember, table: Advert;
beforeEach(async () => {
  [ana, ben, seller] = [
    await createMember('Ana'),
    await createMember('Ben'),
    await createMember('Seller'),
  ];
  table = await createAdvert(seller, { quantity: 3 });
});

const statusesOf = async (calls: Promise<{ status: number }>[]) =>
  (await Promise.all(calls)).map(({ status }) => status).sort();

test('a plan is made, changed field by field, and deleted', async () => {
  expect(await plansFeature.fixesMarket!()).toBeNull();
  const room = { widthCm: 400, depthCm: 300 };
  const plan = await createPlan(ana, [table], { budget: '900,50', room, near: MADRID });
  expect(await plansFeature.fixesMarket!()).not.toBeNull();
  expect(plan).toMatchObject({
    ...{ name: 'Flat', budget: 900.5, total: 120, room, members: [{ username: 'Ana' }] },
    items: [{ advert: table, state: 'available', quantity: 1, note: null, votes: [], at: null }],
  });

  const path = `/api/plans/${plan._id}`;
  const changed = await ana.api.patch(path, { name: 'Attic', budget: null });
  expect(changed.body.plan).toMatchObject({ name: 'Attic', budget: null, room, near: MADRID });
  expect((await ana.api.patch(path, { near: null, delivered: true })).status).toBe(400);
  expect((await ana.api.get('/api/plans')).body.results).toEqual([changed.body.plan]);
  expect((await ana.api.delete(path)).body).toEqual(changed.body);
  expect((await ana.api.get(path)).status).toBe(404);
});

test('what is not sent of an item stays, and each member has their own note and vote', async () => {
  const plan = await createPlan(ana);
  await share(ana, plan, ben);
  const at = { x: 10, y: 20, turned: true };
  await putItem(ana, plan, table, { quantity: 3, note: 'Lovely', vote: 'yes', at });
  await putItem(ben, plan, table, { note: 'Too dark', vote: 'no', at: { ...at, x: 99 }, unit: 2 });
  expect((await putItem(ana, plan, table)).items).toMatchObject([
    {
      ...{ quantity: 3, price: 360, at, moreAt: [null, { x: 99 }], note: 'Too dark' },
      notes: [{ username: 'Ana', text: 'Lovely' }, { username: 'Ben' }],
      votes: [
        { username: 'Ana', vote: 'yes' },
        { username: 'Ben', vote: 'no' },
      ],
    },
  ]);
  expect((await putItem(ben, plan, table, { note: '', vote: null })).items).toMatchObject([
    { note: 'Lovely', votes: [{ username: 'Ana' }] },
  ]);
  expect((await ben.api.delete(itemPath(plan, table))).body.plan).toMatchObject({
    items: [],
    total: 0,
  });
});

test('what cannot be an item is refused with its reason', async () => {
  const plan = await createPlan(ana);
  const refusalOf = async (advert: { _id: string }, fields = {}) =>
    (await ana.api.put(itemPath(plan, advert), fields)).body.message;
  expect(await refusalOf(table, { quantity: 4 })).toBe('“Oak table” has only 3 units left.');
  expect(await refusalOf(table, { need: 0 })).toBe('The plan has no such need.');
  expect(await refusalOf(await createAdvert(seller, { type: 'buy' }))).toMatch(/Wanted advert/);
  expect(await refusalOf({ _id: 'f'.repeat(24) })).toMatch(/does not exist/);
  expect((await planOf(ana, plan)).items).toEqual([]);
});

test('a proposal is kept once, even if one of its adverts has left meanwhile', async () => {
  const items = [
    { advertId: table._id, need: 0 },
    { advertId: 'f'.repeat(24), need: 1 },
  ];
  const sent = { name: 'Flat', needs: [{ q: 'table' }, { q: 'bed' }], items };
  const keep = () => ana.api.post('/api/plans', sent, { headers: { 'idempotency-key': 'one' } });
  const [first, second] = await Promise.all([keep(), keep()]);
  expect(second.body).toEqual(first.body);
  expect(first.body.plan.needs).toMatchObject([{ missing: 0 }, { missing: 1 }]);

  const needs = sent.needs.toReversed();
  const { plan } = (await ana.api.patch(`/api/plans/${first.body.plan._id}`, { needs })).body;
  expect(plan.items).toMatchObject([{ need: 1 }]);
});

test('edits made at once are all kept, and the other member hears of them', async () => {
  const plan = await createPlan(ana, [table]);
  await share(ana, plan, ben);
  const lamp = await createAdvert(seller, { name: 'Lamp' });
  const heard: unknown[] = [];
  const stop = listenToNews(({ userIds, about }) => userIds.includes(ben._id) && heard.push(about));
  await Promise.all([
    ...[ana, ben].flatMap((member) => [
      putItem(member, plan, table, { vote: 'yes' }),
      putItem(member, plan, table, { note: member.username }),
      putItem(member, plan, lamp, { vote: 'no' }),
    ]),
    ana.api.patch(`/api/plans/${plan._id}`, { name: 'Attic' }),
    ben.api.patch(`/api/plans/${plan._id}`, { budget: 500 }),
  ]);
  stop();
  expect(heard).toEqual(Array(8).fill('plans'));
  expect(await planOf(ben, plan)).toMatchObject({
    ...{ name: 'Attic', budget: 500 },
    items: [{ votes: { length: 2 }, notes: { length: 2 } }, { votes: { length: 2 } }],
  });
});

test('so are two edits of the list of needs, up to its limit', async () => {
  const listOf = (words: string) => words.split(' ').map((q) => ({ q }));
  const needsBefore = listOf('bed lamp');
  const plan = await createPlan(ana, [], { needs: needsBefore });
  await share(ana, plan, ben);
  const edit = ({ api }: TestMember, words: string) =>
    api.patch(`/api/plans/${plan._id}`, { needs: listOf(words), needsBefore });
  await Promise.all([edit(ana, 'bed lamp rug'), edit(ben, 'bed desk')]);
  expect((await edit(ana, 'bed lamp a b c d e f g h i j')).status).toBe(400);
  expect((await planOf(ana, plan)).needs.map(({ q }) => q).sort()).toEqual(['bed', 'desk', 'rug']);
});

test('a late vote or move does not undo the removal of its piece', async () => {
  const plan = await createPlan(ana, [table]);
  await share(ana, plan, ben);
  const vote = () => ben.api.put(itemPath(plan, table), { vote: 'yes', ifPresent: true });
  expect((await vote()).status).toBe(200);
  await ana.api.delete(itemPath(plan, table));
  expect((await vote()).body.message).toBe('That piece is no longer in the plan.');
  expect((await planOf(ana, plan)).items).toEqual([]);
});

test('what another process writes in the middle of an edit is kept', async () => {
  const { _id } = await createPlan(ana);
  await editPlan(ana._id, _id, async (plan) => {
    if (plan.name === 'Flat') await plans().updateOne({ _id }, { $set: { name: 'Attic' } });
    plan.budgetCents = 500;
  });
  expect(await planOf(ana, { _id })).toMatchObject({ name: 'Attic', budget: 5 });
});

test('a link lets anyone read and a member join, until its owner ends it', async () => {
  const plan = await createPlan(ana, [table]);
  const path = `/api/plans/${plan._id}`;
  const link = await share(ana, plan, ben, ben);
  expect(await share(ana, plan)).toBe(link);
  expect(await toldTo(ana)).toEqual(['Ben joined your plan “Flat”']);
  expect(await toldTo(ben)).toEqual([]);
  expect((await visitor.get(link)).body.plan).toMatchObject({ total: 120, url: null });
  expect(await planOf(ben, plan)).toMatchObject({
    owner: 'Ana',
    url: null,
    members: { length: 2 },
  });

  const ownersOnly = [`${path}/link`, `${path}/members/Ana`, path].map((one) =>
    ben.api.delete(one),
  );
  expect(await statusesOf([...ownersOnly, ben.api.post(`${path}/link`)])).toEqual([
    403, 403, 403, 403,
  ]);
  await ana.api.delete(`${path}/link`);
  expect(await statusesOf([visitor.get(link), seller.api.post(link)])).toEqual([404, 404]);
  expect(await share(ana, plan)).not.toBe(link);

  await ana.api.delete(`${path}/members/ben`);
  expect((await ben.api.get(path)).status).toBe(404);
  expect(await toldTo(ana)).toEqual([]);
});

test('whoever was removed needs a new link, and whoever left does not', async () => {
  const plan = await createPlan(ana);
  const path = `/api/plans/${plan._id}`;
  const link = await share(ana, plan, ben, seller);
  await ana.api.delete(`${path}/members/Ben`);
  await seller.api.delete(`${path}/members/Seller`);
  expect((await ben.api.post(link)).body.message).toMatch(/You were removed/);
  expect((await seller.api.post(link)).status).toBe(200);

  await ana.api.delete(`${path}/link`);
  await share(ana, plan, ben);
  await moderateMember('suspend-user', 'Ben', 'Spam.');
  expect((await ana.api.delete(`${path}/members/Ben`)).status).toBe(200);
});

test('the limits hold when requests race for the last place', async () => {
  for (let made = 1; made < MAX_PLANS; made++) await createPlan(ana);
  const racing = [1, 2].map(() => ana.api.post('/api/plans', { name: 'Last' }));
  expect(await statusesOf(racing)).toEqual([201, 400]);

  const plan = await createPlan(ben, [table]);
  const link = await share(ben, plan);
  expect((await ana.api.post(link)).status).toBe(400);
  const guests = [];
  for (let at = 0; at < MAX_MEMBERS; at++) guests.push(await createMember(`guest${at}`));
  expect(await statusesOf(guests.map(({ api }) => api.post(link)))).toEqual([
    200, 200, 200, 200, 200, 409,
  ]);

  await editPlan(ben._id, plan._id, ({ items }) => {
    while (items.length < MAX_ITEMS - 1)
      items.push({ ...items[0]!, advertId: `${items.length}`.padStart(24, '0') });
  });
  const more = [await createAdvert(seller), await createAdvert(seller)];
  expect(await statusesOf(more.map((one) => ben.api.put(itemPath(plan, one), {})))).toEqual([
    200, 400,
  ]);
});

test.each([
  ['leaves', (planId: string) => `/api/plans/${planId}/members/Ana`],
  ['deletes their account', () => '/api/users/me'],
])('when its owner %s, a plan passes on without their notes and votes', async (_, pathOf) => {
  const [plan, alone] = [await createPlan(ana), await createPlan(ana)];
  await share(ana, plan, ben);
  await putItem(ben, plan, table, { note: 'Mine', vote: 'no' });
  await putItem(ana, plan, table, { note: 'Hers', vote: 'yes' });
  const exported = JSON.stringify((await ana.api.get('/api/users/me/export')).body.plans);
  expect([/Hers/.test(exported), /Mine|shared\//.test(exported)]).toEqual([true, false]);

  await ana.api.delete(`/api/plans/${alone._id}/members/Ana`);
  await ana.api.delete(pathOf(plan._id));
  expect(await planOf(ben, plan)).toMatchObject({
    ...{ owner: 'Ben', members: [{ username: 'Ben' }], url: expect.any(String) },
    items: [{ note: 'Mine', votes: [{ username: 'Ben' }] }],
  });
  const stored = await plans().find().toArray();
  expect(stored).toHaveLength(1);
  expect(JSON.stringify(stored)).not.toMatch(new RegExp(`Hers|${ana._id}`));
});

test.each([
  ['Ana', 'Ben', ['Ana', 'Seller']],
  ['Ben', 'Ana', ['Ana', 'Seller']],
  ['Seller', 'Ben', ['Ana', 'Ben']],
])('when %s blocks %s, they no longer share a plan', async (blocker, blocked, left) => {
  const plan = await createPlan(ana);
  const link = await share(ana, plan, ben, seller);
  const all = [ana, ben, seller];
  await all.find(({ username }) => username === blocker)!.api.post(`/api/blocks/${blocked}`);
  expect((await planOf(ana, plan)).members.map(({ username }) => username)).toEqual(left);
  const outsider = all.find(({ username }) => !left.includes(username))!;
  expect((await outsider.api.post(link)).body.code).toBe('BLOCKED');
});

test('a plan passes over a suspended member, to the one who is listed after its owner', async () => {
  const plan = await createPlan(ana);
  await share(ana, plan, ben, seller);
  await moderateMember('suspend-user', 'Ben', 'Spam.');
  expect((await planOf(ana, plan)).members[1]).toEqual({ username: 'Seller' });
  await ana.api.delete(`/api/plans/${plan._id}/members/Ana`);
  expect(await planOf(seller, plan)).toMatchObject({ owner: 'Seller', url: expect.any(String) });
});

test('while its owner is suspended, the link is closed and their words are hidden', async () => {
  const plan = await createPlan(ana);
  const link = await share(ana, plan, ben);
  await putItem(ana, plan, table, { note: 'Spam', vote: 'yes' });
  await moderateMember('suspend-user', 'Ana', 'Spam.');
  expect((await visitor.get(link)).status).toBe(404);
  expect((await putItem(ben, plan, table)).items).toMatchObject([{ note: null, votes: [] }]);
});
