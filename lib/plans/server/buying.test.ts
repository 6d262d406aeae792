import type { Advert } from '@/lib/adverts/schema';
import { approveAdvert } from '@/lib/approval/server/approve';
import { moderateAdvert, moderateMember } from '@/lib/safety/server/moderation';
import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import {
  accepted,
  choose,
  createConfirmed,
  DAY,
  fixPickup,
  fromNow,
  offer,
  step,
  toggle,
  toldTo,
} from '@/lib/testing/deals';
import { createAdvert, type TestMember } from '@/lib/testing/factories';
import { createPlan, itemPath, MADRID, planOf, putItem, share } from '@/lib/testing/plans';
import { withPolicy } from '@/lib/testing/policy';
import { raceTasks, runTasks } from '@/lib/testing/tasks';
import type { Candidate } from '../schema';
import { footprintOf } from '../ui/room/pieces';
import { followPlan } from './news';

withDatabase();

let ana: TestMember, ben: TestMember, seller: TestMember, rival: TestMember, sofa: Advert;
beforeEach(async () => {
  [ana, ben] = [await createConfirmed('Ana'), await createConfirmed('Ben')];
  [seller, rival] = [await createConfirmed('Seller'), await createConfirmed('Rival')];
  sofa = await sell('Green sofa', 300, { widthCm: 170, depthCm: 90 });
});

const sell = (name: string, price: number, fields = {}, owner = seller) =>
  createAdvert(owner, { name, price, placeId: MADRID, ...fields });

async function newsOf(member: TestMember) {
  await raceTasks(followPlan);
  return (await toldTo(member)).filter((text) => text.includes('for your plan'));
}

const GONE = '“Green sofa” is no longer available for your plan “Flat”';

test("an item follows a member's deal, at its share of the agreed price", async () => {
  const [lamp, rug] = [await sell('Lamp', 50, { quantity: 5 }), await sell('Rug', 100)];
  const plan = await createPlan(ana, [sofa]);
  await putItem(ana, plan, lamp, { quantity: 2 });
  const link = await share(ana, plan, ben);
  const [filledIn, ...others] = (await planOf(ben, plan)).offers;
  expect([filledIn, others]).toMatchObject([
    { seller: 'Seller', quantities: [1, 2], price: 400 },
    [],
  ]);

  const deal = await offer(ben, [sofa, lamp, rug], { quantities: [1, 2, 1], price: 250 });
  expect(await planOf(ana, plan)).toMatchObject({
    ...{ total: 400, offers: [], handovers: [] },
    items: [{ state: 'available', deal: { _id: null, buyer: 'Ben' } }, {}],
  });
  await step(seller, deal, 'accept');
  await step(seller, deal, 'set-address', { address: '9 Elm Street' });
  const seen = await planOf(ben, plan);
  expect(seen).toMatchObject({
    total: 200,
    items: [{ state: 'agreed', price: 150, deal: { _id: deal._id } }, { price: 50 }],
  });
  expect(JSON.stringify(seen)).not.toMatch(/Elm/);

  const read = (await visitor.get(link)).body.plan;
  expect(read).toMatchObject({
    total: 400,
    handovers: [],
    items: [{ price: 300 }, { price: 100 }],
  });
  expect(JSON.stringify(read)).not.toMatch(new RegExp(`${deal._id}|"deal"|"agreed"`));

  await step(seller, deal, 'complete');
  expect(JSON.stringify((await visitor.get(link)).body)).not.toMatch(/"bought"/);
  await seller.api.delete(`/api/adverts/${sofa._id}`);
  expect(await planOf(ana, plan)).toMatchObject({
    ...{ total: 200, handovers: [] },
    items: [{ state: 'bought', advert: { name: 'Green sofa' } }, { state: 'bought' }],
  });
  expect(await newsOf(ana)).toEqual([]);

  // He wants more of what he has bought.
  expect((await createPlan(ben, [lamp])).items).toMatchObject([{ state: 'available' }]);
});

test('a piece that was bought stays in the room when its advert is deleted', async () => {
  const plan = await createPlan(ana, [sofa]);
  const link = await share(ana, plan);
  await step(seller, await accepted(seller, ana, sofa), 'complete');
  await seller.api.delete(`/api/adverts/${sofa._id}`);
  const [item] = (await planOf(ana, plan)).items;
  expect(footprintOf(item!)).toEqual({ widthCm: 170, depthCm: 90 });
  expect((await visitor.get(link)).body.plan.items[0].measures).toBeUndefined();
});

test('a piece that is reserved for a member is not gone, until that member leaves', async () => {
  const plan = await createPlan(ana, [sofa]);
  await share(ana, plan, ben);
  await offer(ben, sofa);
  await choose(seller, sofa, { mark: 'reserved', with: 'Ben' });
  expect((await planOf(ana, plan)).items[0]!.state).not.toBe('gone');
  expect(await newsOf(ana)).toEqual([]);
  await ben.api.delete(`/api/plans/${plan._id}/members/Ben`);
  expect(await newsOf(ana)).toEqual([GONE]);
});

test('pickups and deliveries are listed in time order', async () => {
  await seller.api.put('/api/users/me', { delivery: { radiusKm: 20, price: 15 } });
  const [lamp, rug] = [await sell('Lamp', 50, {}, rival), await sell('Rug', 100, {}, rival)];
  const plan = await createPlan(ana, [rug, sofa, lamp], { near: MADRID, delivered: true });
  expect(plan).toMatchObject({
    deliveryPrice: 15,
    offers: [{ handover: 'pickup', delivery: null }, { handover: 'delivery' }],
  });
  const { deal } = (await ana.api.post('/api/deals', { ...plan.offers[1], deliveryPrice: 9 })).body;
  await step(seller, deal, 'accept');
  const [soon, later] = [fromNow(DAY), fromNow(2 * DAY)];
  await fixPickup(ana, seller, deal, later);
  await accepted(rival, ana, rug);
  await fixPickup(ana, rival, await accepted(rival, ana, lamp), soon);
  expect(await planOf(ana, plan)).toMatchObject({
    deliveryPrice: 9,
    handovers: [
      { at: soon, advertIds: [lamp._id], seller: 'Rival', handover: 'pickup' },
      { at: later, dealId: deal._id, handover: 'delivery' },
      { at: null },
    ],
  });
});

test('a piece is gone while every member has a block with its seller, and nobody is told', async () => {
  const plan = await createPlan(ana, [sofa], { needs: [{ q: 'sofa' }] });
  const link = await share(ana, plan, ben);
  await seller.api.post('/api/blocks/Ana');
  expect(await planOf(ana, plan)).toMatchObject({ total: 300, offers: [] });
  expect(await planOf(ben, plan)).toMatchObject({ total: 300, offers: [{ seller: 'Seller' }] });

  await ben.api.post('/api/blocks/Seller');
  expect(await planOf(ana, plan)).toMatchObject({
    ...{ total: 0, needs: [{ missing: 1 }] },
    items: [{ state: 'gone', obstacle: 'blocked' }],
  });
  expect(await newsOf(ana)).toEqual([]);
  const [read] = (await visitor.get(link)).body.plan.items;
  expect([read.state, read.obstacle]).toEqual(['available', undefined]);

  await ben.api.delete('/api/blocks/Seller');
  expect(await planOf(ana, plan)).toMatchObject({ total: 300, items: [{ state: 'available' }] });
});

test('members are told once of a piece that goes to someone else, while it is true', async () => {
  const plan = await createPlan(ana, [sofa]);
  await share(ana, plan, ben);
  const deal = await accepted(seller, rival, sofa);
  expect([await newsOf(ana), await newsOf(ben)]).toEqual([[GONE], [GONE]]);
  expect(await planOf(ana, plan)).toMatchObject({ total: 0, items: [{ state: 'gone' }] });

  await ana.api.post('/api/notifications/seen', {});
  await seller.api.patch(`/api/adverts/${sofa._id}`, { price: 280 });
  await runTasks(followPlan);
  expect((await ana.api.get('/api/notifications')).body.unseen).toBe(0);

  await step(rival, deal, 'cancel');
  expect(await newsOf(ana)).toEqual([]);
  expect(await planOf(ana, plan)).toMatchObject({ total: 280, items: [{ state: 'available' }] });
});

test('an item is gone when too few units are left, and back when fewer are wanted', async () => {
  const chairs = await sell('Chair', 10, { quantity: 4 });
  const plan = await createPlan(ana);
  await putItem(ana, plan, chairs, { quantity: 4 });
  await accepted(seller, rival, chairs);
  expect(await newsOf(ana)).toEqual([
    '“Chair” no longer has 4 units available for your plan “Flat”',
  ]);
  expect(await putItem(ana, plan, chairs, { quantity: 3 })).toMatchObject({ total: 30 });
  expect(await newsOf(ana)).toEqual([]);
});

test.each<[string, () => Promise<unknown>]>([
  ['deleted', () => seller.api.delete(`/api/adverts/${sofa._id}`)],
  ['paused', () => seller.api.patch(`/api/adverts/${sofa._id}`, { paused: true })],
  ['removed', () => moderateAdvert('remove-advert', sofa._id, 'Stolen.')],
  ["a suspended seller's", () => moderateMember('suspend-user', 'Seller', 'Spam.')],
  ["a deleted account's", () => seller.api.delete('/api/users/me')],
])('an advert that is %s answers only gone and the name that it had', async (_, end) => {
  await seller.api.patch(`/api/adverts/${sofa._id}`, { name: 'Sofa' });
  const plan = await createPlan(ana, [sofa]);
  await seller.api.patch(`/api/adverts/${sofa._id}`, { name: 'Green sofa' });
  await runTasks(followPlan);
  await end();
  const { items, total } = await putItem(ana, plan, sofa, { vote: 'no' });
  expect([items[0]!.state, items[0]!.advert, total]).toEqual(['gone', { name: 'Green sofa' }, 0]);
  expect(await newsOf(ana)).toEqual([GONE]);
});

test('words that wait for approval reach no plan, where the piece waits for them', async () => {
  const plan = await createPlan(ana, [sofa], { needs: [{ q: 'sofa' }] });
  withPolicy({ approval: 'all' });
  await seller.api.patch(`/api/adverts/${sofa._id}`, { name: 'Velvet sofa' });
  expect((await ana.api.put(itemPath(plan, await sell('Lamp', 5)), {})).status).toBe(404);
  expect(await newsOf(ana)).toEqual([]);
  const { items, needs, offers } = await planOf(ana, plan);
  expect([items, needs, offers]).toMatchObject([[{ obstacle: 'pending' }], [{ missing: 0 }], []]);
  expect(items[0]!.advert).toEqual({ name: 'Green sofa' });

  await approveAdvert(sofa._id);
  expect(await newsOf(ana)).toEqual([]);
  expect(await planOf(ana, plan)).toMatchObject({ items: [{ advert: { name: 'Velvet sofa' } }] });
});

test.each<[string, () => Promise<unknown>]>([
  ['refused', () => moderateAdvert('remove-advert', sofa._id, 'Spam.')],
  ['sold meanwhile', () => toggle(seller, sofa, 'sold', true)],
])('a piece whose edit waited is gone once it is %s', async (_, end) => {
  const plan = await createPlan(ana, [sofa]);
  withPolicy({ approval: 'all' });
  await seller.api.patch(`/api/adverts/${sofa._id}`, { name: 'Velvet sofa' });
  await runTasks(followPlan);
  await end();
  expect(await newsOf(ana)).toEqual([GONE]);
  const { state, obstacle, advert } = (await planOf(ana, plan)).items[0]!;
  expect([state, obstacle, advert]).toEqual(['gone', undefined, { name: 'Green sofa' }]);
});

test('replacements fit the same place and what is left of the budget', async () => {
  const plan = await createPlan(ana, [sofa, await sell('Rug', 100)], { budget: 400 });
  await putItem(ana, plan, sofa, { at: { x: 90, y: 50, turned: false } });
  const crosswise = await sell('Sofá gris', 300, { widthCm: 85, depthCm: 160 });
  await sell('Dear sofa', 301, { widthCm: 160, depthCm: 85 });
  await sell('Long sofa', 100, { widthCm: 220, depthCm: 85 });
  await sell('Desk', 100, { widthCm: 100, depthCm: 50 });
  await toggle(seller, sofa, 'sold', true);
  expect(await newsOf(ana)).toEqual([GONE]);

  const { results } = (await ana.api.get(`${itemPath(plan, sofa)}/replacements`)).body;
  expect(results.map(({ advert }: Candidate) => advert.name)).toEqual(['Sofá gris']);
  expect(await putItem(ana, plan, crosswise, { replaces: sofa._id })).toMatchObject({
    total: 400,
    items: [{ advertId: crosswise._id, at: { x: 90, y: 50, turned: true } }, {}],
  });
  expect(await newsOf(ana)).toEqual([]);
});

test('a set meets a need for its pieces, and is replaced by as many. A part meets none', async () => {
  const [set, singles] = [await sell('4 sillas', 60), await sell('Chair', 10, { quantity: 6 })];
  const needs = [{ q: 'chairs', quantity: 4 }, { q: 'table' }];
  const plan = await createPlan(ana, [set, await sell('Table legs', 5)], { needs });
  expect(plan.needs).toMatchObject([{ missing: 0 }, { missing: 1 }]);
  await seller.api.delete(`/api/adverts/${set._id}`);
  const { results } = (await ana.api.get(`${itemPath(plan, set)}/replacements`)).body;
  expect(results).toMatchObject([{ advert: { _id: singles._id }, quantity: 4 }]);
});

test('a missing need becomes a saved search, and what turns up is offered to the plan', async () => {
  const needs = [{ q: 'sofa' }, { q: 'camas' }];
  const plan = await createPlan(ana, [sofa], { needs, budget: 500, near: MADRID, radiusKm: 10 });
  expect(plan.needs).toMatchObject([{ missing: 0 }, { missing: 1, searchSaved: false }]);
  await ana.api.post('/api/searches', { query: plan.needs[1]!.search });
  expect((await planOf(ana, plan)).needs[1]!.searchSaved).toBe(true);
  const turnedUp = async () => (await ana.api.get(`/api/plans/${plan._id}/turned-up`)).body.results;
  expect(await turnedUp()).toEqual([]);

  const bed = await sell('Pine bed', 200);
  await sell('Brass bed', 600);
  await sell('Bed sheets', 5);
  await runTasks();
  expect(await toldTo(ana)).toEqual([expect.stringContaining('Pine bed')]);
  expect(await turnedUp()).toMatchObject([{ need: 1, candidates: [{ advert: { _id: bed._id } }] }]);
  await putItem(ana, plan, bed);
  expect(await turnedUp()).toEqual([]);
});
