import type { Advert } from '@/lib/adverts/schema';
import { followDelivery } from '@/lib/adverts/server/delivery';
import { searchPlaces } from '@/lib/places/server/places';
import type { Proposal } from '@/lib/plans/schema';
import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { toggle } from '@/lib/testing/deals';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { MADRID } from '@/lib/testing/plans';
import { runTasks } from '@/lib/testing/tasks';
import { demoAdverts, type DemoAdvert } from './catalogue';
import { stockDeals } from './deals';
import { stockPlan } from './plan';

withDatabase();

const ROOMS = [
  { bed: 1, wardrobe: 1, 'bedside tables': 2, lamp: 1 },
  { sofa: 1, 'coffee table': 1, 'dining table': 1, chairs: 4, 'floor lamp': 1, rug: 1 },
];

test('the demo can furnish two rooms in Madrid, and has one shared plan however often it is stocked', async () => {
  const members = {} as Record<DemoAdvert['seller'], TestMember>;
  const adverts: Advert[] = [];
  for (const { seller, town, drawing, ...fields } of demoAdverts) {
    members[seller] ??= await createMember(seller);
    adverts.push(
      await createAdvert(members[seller], { ...fields, placeId: searchPlaces(town)[0]!.id }),
    );
  }
  await stockDeals(adverts, members);
  for (let turn = 0; turn < 2; turn++) await stockPlan(adverts, members);
  for (const [at, { seller, status }] of demoAdverts.entries())
    if (status) await toggle(members[seller], adverts[at]!, status, true);
  await runTasks(followDelivery);

  for (const room of ROOMS) {
    const needs = Object.entries(room).map(([q, quantity]) => ({ q, quantity }));
    for (const api of [visitor, members.lucia.api, members.oliver.api]) {
      const { body } = await api.post('/api/plans/proposals', { needs, budget: 900, near: MADRID });
      expect(body.proposals.map(({ missing }: Proposal) => missing)).toEqual([[], []]);
    }
    const delivered = { needs, budget: 900, near: MADRID, delivered: true };
    const { proposals } = (await visitor.post('/api/plans/proposals', delivered)).body;
    expect(proposals).toMatchObject([{ missing: [], deliveryPrice: 25 }]);
  }

  const { results } = (await members.marta.api.get('/api/plans')).body;
  const states = ['available', 'agreed', 'gone', 'available', 'available'];
  expect(results).toMatchObject([
    { items: states.map((state, need) => ({ state, need })), handovers: [{ buyer: 'oliver' }] },
  ]);
  const [{ _id, items }] = results;
  const swaps = await members.marta.api.get(
    `/api/plans/${_id}/items/${items[2].advertId}/replacements`,
  );
  expect(swaps.body.results).not.toEqual([]);
}, 120_000);
