import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { fixPickup, fromNow, HOUR, offer, step } from '@/lib/testing/deals';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';

withDatabase();

let eva: TestMember;
let sellers: TestMember[];
beforeEach(async () => {
  eva = await createMember('Eva');
  sellers = await Promise.all(['Bruno', 'Carmen', 'Diego'].map((name) => createMember(name)));
});

const adviceFor = async (name: string, description?: string) =>
  (await eva.api.post('/api/suggestions', { name, description })).body;

const pricesOf = (adverts: { price: number }[]) => adverts.map(({ price }) => price);

/** The owners take turns. */
async function publishAll(owners: TestMember[], name: string, prices: number[], fields = {}) {
  const adverts = [];
  for (const [at, price] of prices.entries()) {
    adverts.push(await createAdvert(owners[at % owners.length]!, { name, price, ...fields }));
  }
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
  expect(await adviceFor('Estantería', '180x80x30')).toEqual({
    tags: ['Forniture'],
    measuresInDoubt: {
      lengthsCm: [180, 80, 30],
      choices: [
        { widthCm: 180, depthCm: 30, heightCm: 80 },
        { widthCm: 80, depthCm: 30, heightCm: 180 },
      ],
    },
    price: null,
  });
  expect((await eva.api.post('/api/suggestions', {})).body.message).toBe('Name is required');
  expect((await visitor.post('/api/suggestions', body)).status).toBe(401);
});

test('the guide needs five sales of the same thing by others, in either language', async () => {
  await publishAll(sellers, 'Pine chair', [10, 20, 30, 40]);
  await publishAll([eva], 'Pine chair', [900]);
  await publishAll(sellers, 'Pine chair', [900], { type: 'buy' });
  await publishAll(sellers, 'Pine chair', [0], { free: true });
  await publishAll(sellers, 'Chair cushion', [900]);
  await publishAll(sellers, 'Victorian chair', [900]);
  expect(await adviceFor('Chair')).toEqual({ tags: ['Forniture'], price: null });

  const [newest] = await publishAll(sellers.slice(1), 'Silla de pino', [55]);
  const guide = { low: 20, median: 30, high: 40, count: 5, basis: 'asked' };
  const { price, compared } = await adviceFor('My old red chair');
  expect(price).toEqual(guide);
  expect(pricesOf(compared)).toEqual([55, 40, 30, 20, 10]);
  expect(compared[0]).toEqual({
    _id: newest!._id,
    name: 'Silla de pino',
    price: 55,
    thumbnail: null,
  });
  expect((await adviceFor('!!!')).price).toBeNull();

  await publishAll(sellers, 'Walnut chair', [100, 200, 300, 400, 500]);
  expect((await adviceFor('Silla vieja de pino')).price).toEqual(guide);
});

test('it needs three sellers, and a shop counts for three adverts', async () => {
  await publishAll(sellers.slice(0, 1), 'Aparador', Array(8).fill(93));
  await publishAll(sellers.slice(1, 2), 'Aparador', [150, 160]);
  expect((await adviceFor('Aparador')).price).toBeNull();

  await publishAll(sellers.slice(2), 'Aparador', [170, 180]);
  expect((await adviceFor('Aparador')).price).toMatchObject({ median: 150, count: 7 });
});

test('a piece with merits that the others lack gets a warning, until it has its like', async () => {
  await publishAll(sellers, 'Aparador blanco', [80, 90, 93, 95, 99]);
  const antique = 'Aparador isabelino del siglo XIX';
  const advice = await adviceFor(antique);
  expect(advice).toMatchObject({ price: null, mayBeWorthMore: ['age'] });
  expect(pricesOf(advice.compared)).toEqual([99, 95, 93, 90, 80]);
  expect(await adviceFor('Sideboard', 'Teak, by G Plan.')).toMatchObject({
    price: null,
    mayBeWorthMore: ['maker', 'material'],
  });

  await publishAll(sellers, 'Antique sideboard', [500, 600, 700, 800, 900]);
  expect(await adviceFor(antique)).not.toHaveProperty('mayBeWorthMore');
  expect((await adviceFor(antique)).price.median).toBe(700);
  expect((await adviceFor('Aparador')).price.median).toBe(93);
});

test('closing prices take over once there are five, and none of them shows', async () => {
  const buyer = await createMember('Zoraida');
  const closed = [61, 73, 87, 112, 139];
  const adverts = await publishAll(sellers, 'Oak table', Array(5).fill(200));
  for (const [at, advert] of adverts.entries()) {
    expect((await adviceFor('Table')).price).toMatchObject({ low: 200, high: 200, basis: 'asked' });
    const seller = sellers[at % sellers.length]!;
    const deal = await step(seller, await offer(buyer, advert, { price: closed[at] }), 'accept');
    await fixPickup(buyer, seller, deal, fromNow(HOUR));
    await step(seller, deal, 'complete');
  }
  const { price, compared } = await adviceFor('Table');
  expect(price).toEqual({ low: 75, median: 90, high: 110, count: 5, basis: 'closed' });
  expect(pricesOf(compared)).toEqual(Array(5).fill(200));
});
