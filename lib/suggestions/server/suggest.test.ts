import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { fixPickup, fromNow, HOUR, offer, step } from '@/lib/testing/deals';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';

withDatabase();

let eva: TestMember;
let bruno: TestMember;
beforeEach(async () => {
  [eva, bruno] = [await createMember('Eva'), await createMember('Bruno')];
});

const guideFor = async (name: string) =>
  (await eva.api.post('/api/suggestions', { name })).body.price;

async function publishAll(owner: TestMember, name: string, prices: number[], fields = {}) {
  const adverts = [];
  for (const price of prices) adverts.push(await createAdvert(owner, { name, price, ...fields }));
  return adverts;
}

test('a member is told what an advert’s words say', async () => {
  const body = { name: 'Lámpara de pie', description: 'Como nueva. 1,60 de alto y Ø 40.' };
  expect((await eva.api.post('/api/suggestions', body)).body).toEqual({
    tags: ['Ilumination'],
    condition: 'like-new',
    ...{ widthCm: 40, depthCm: 40, heightCm: 160 },
    price: null,
  });
  expect((await eva.api.post('/api/suggestions', { name: 'Xyzzy', description: '' })).body).toEqual(
    { tags: [], price: null },
  );
  expect((await eva.api.post('/api/suggestions', {})).body.message).toBe('Name is required');
  expect((await visitor.post('/api/suggestions', body)).status).toBe(401);
});

test('the guide needs five sales of the same thing by others, in either language', async () => {
  await publishAll(bruno, 'Pine chair', [10, 20, 30, 40]);
  await publishAll(eva, 'Pine chair', [900]);
  await publishAll(bruno, 'Pine chair', [900], { type: 'buy' });
  await publishAll(bruno, 'Pine chair', [0], { free: true });
  await publishAll(bruno, 'Chair cushion', [900]);
  expect(await guideFor('Chair')).toBeNull();

  await publishAll(bruno, 'Silla de pino', [55]);
  const guide = { low: 20, median: 30, high: 40, count: 5, basis: 'asked' };
  expect(await guideFor('My old red chair')).toEqual(guide);
  expect(await guideFor('!!!')).toBeNull();

  await publishAll(bruno, 'Walnut chair', [100, 200, 300, 400, 500]);
  expect(await guideFor('Silla vieja de pino')).toEqual(guide);
});

test('closing prices take over once there are five, and none of them shows', async () => {
  const buyer = await createMember('Zoraida');
  const closed = [61, 73, 87, 112, 139];
  const adverts = await publishAll(bruno, 'Oak table', Array(5).fill(200));
  for (const [at, advert] of adverts.entries()) {
    expect(await guideFor('Table')).toMatchObject({ low: 200, high: 200, basis: 'asked' });
    const deal = await step(bruno, await offer(buyer, advert, { price: closed[at] }), 'accept');
    await fixPickup(buyer, bruno, deal, fromNow(HOUR));
    await step(bruno, deal, 'complete');
  }
  expect(await guideFor('Table')).toEqual({
    ...{ low: 75, median: 90, high: 110 },
    ...{ count: 5, basis: 'closed' },
  });
});
