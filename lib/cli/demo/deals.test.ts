import type { Advert } from '@/lib/adverts/schema';
import { STATES } from '@/lib/deals/rules/record';
import type { Deal } from '@/lib/deals/schema';
import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { demoAdverts, type DemoAdvert } from './catalogue';
import { stories } from './deal-stories';
import { stockDeals } from './deals';

withDatabase();

test('the demo has deals in every state and reviews, and stocking again adds none', async () => {
  const members = {} as Record<DemoAdvert['seller'], TestMember>;
  const adverts: Advert[] = [];
  for (const { seller, name, price } of demoAdverts) {
    if (!stories.some(({ pieces }) => pieces.includes(name))) continue;
    members[seller] ??= await createMember(seller);
    adverts.push(await createAdvert(members[seller], { name, price }));
  }
  async function stock(): Promise<Deal[]> {
    await stockDeals(adverts, members);
    const lists = [members.lucia, members.oliver].map(({ api }) => api.get('/api/deals?limit=50'));
    return (await Promise.all(lists)).flatMap(({ body }) => body.results);
  }

  const deals = await stock();
  expect(new Set(deals.map(({ state }) => state))).toEqual(new Set(STATES));
  expect(deals.some(({ rest }) => rest)).toBe(true);
  expect(deals.some(({ pickupAt, times }) => pickupAt && times.length > 0)).toBe(true);
  expect(await stock()).toEqual(deals);
  expect((await visitor.get('/api/users/lucia')).body.user).toMatchObject({
    rating: { count: 3 },
    dealsCompleted: 3,
  });
}, 60_000);
