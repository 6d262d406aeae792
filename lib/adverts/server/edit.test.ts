import { moderateMember } from '@/lib/safety/server/moderation';
import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { advertForm, createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { jpeg } from '@/lib/testing/pictures';
import type { Advert } from '../schema';

withDatabase();

let ana: TestMember, ben: TestMember, path: string;
beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
  path = `/api/adverts/${(await createAdvert(ana, { widthCm: 90, reference: 'A-1' }))._id}`;
});

const patched = async (body: object): Promise<Advert> =>
  (await ana.api.patch(path, body)).body.results;
const shown = async (api = visitor): Promise<Advert> => (await api.get(path)).body.results;
const refusal = ({ status, body }: { status: number; body: { errors?: { field: string }[] } }) => [
  status,
  ...(body.errors ?? []).map(({ field }) => field),
];

test('a partial edit changes what it sends, for the owner only', async () => {
  expect(await patched({ price: '99,50', condition: 'good' })).toMatchObject({
    ...{ name: 'Oak table', tags: ['Forniture'], widthCm: 90 },
    ...{ price: 99.5, condition: 'good' },
  });
  expect(await patched({ widthCm: '' })).not.toHaveProperty('widthCm');
  expect(refusal(await ana.api.patch(path, { name: '', tags: [] }))).toEqual([400, 'name', 'tags']);
  expect((await ben.api.patch(path, { price: 1 })).status).toBe(403);
});

test('the version rises with what the form holds, and an older one changes nothing', async () => {
  await ana.api.patch(`${path}/toggle-reserved`);
  await patched({ paused: true });
  await ana.api.put(path, advertForm({ version: 1 }));
  expect((await shown()).version).toBe(1);
  await ana.api.put(path, advertForm({ version: 1, image: await jpeg() }));
  expect((await patched({ version: 2, price: 80 })).version).toBe(3);

  expect((await ana.api.put(path, advertForm({ version: 2, price: 70 }))).status).toBe(409);
  expect((await ana.api.patch(path, { version: 2, paused: false })).status).toBe(409);
  const race = await Promise.all([1, 2].map((price) => ana.api.patch(path, { version: 3, price })));
  expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await shown()).toMatchObject({ version: 4, paused: true });
});

test('free stands in for the price of a sale, until a price is given', async () => {
  expect(await createAdvert(ana, { price: undefined, free: true })).toMatchObject({
    price: 0,
    free: true,
  });
  const wanted = advertForm({ free: true, type: 'buy' });
  expect(refusal(await ana.api.post('/api/adverts', wanted))).toEqual([400, 'free']);
  for (const price of [0, undefined]) {
    expect(refusal(await ana.api.put(path, advertForm({ price })))).toEqual([400, 'price']);
    const bad = advertForm({ price, name: '', tags: [] });
    expect(refusal(await ana.api.put(path, bad))).toEqual([400, 'name', 'price', 'tags']);
  }

  expect(await patched({ free: true })).toMatchObject({ price: 0, free: true });
  // As a client that knows nothing of free adverts sends it back.
  expect((await ana.api.put(path, advertForm({ price: 0 }))).body.results.free).toBe(true);
  for (const body of [{ free: false }, { type: 'buy' }]) {
    expect(refusal(await ana.api.patch(path, body))).toEqual([400, 'price']);
  }
  expect(await patched({ free: true, price: 5 })).toMatchObject({ price: 5, free: false });
});

test("a paused advert is in no list but its owner's, and comes back whole", async () => {
  await ben.api.post(path.replace('adverts', 'favorites'));
  const lists = [
    '/api/adverts',
    '/api/adverts?name=mesa',
    '/api/users/ana/adverts',
    '/api/favorites',
  ];
  const lengths = () =>
    Promise.all(lists.map(async (list) => (await ben.api.get(list)).body.results.length));
  await patched({ paused: true });
  expect((await ana.api.get('/api/myAdverts')).body.results).toMatchObject([{ paused: true }]);
  await patched({ price: 50 });
  expect(await lengths()).toEqual([0, 0, 0, 0]);
  expect(await shown()).toMatchObject({ paused: true, price: 50 });
  await patched({ paused: false });
  expect(await lengths()).toEqual([1, 1, 1, 1]);

  await patched({ paused: true });
  await moderateMember('suspend-user', 'ana', 'Spam');
  await moderateMember('reinstate-user', 'ana');
  expect(await lengths()).toEqual([0, 0, 0, 0]);
});

test('a reference is unique among its owner’s adverts, and told to nobody else', async () => {
  expect((await shown(ana.api)).reference).toBe('A-1');
  const seen = [
    await shown(),
    await shown(ben.api),
    (await ben.api.get('/api/users/ana/adverts')).body,
  ];
  expect(JSON.stringify(seen)).not.toContain('A-1');

  await createAdvert(ben, { reference: 'A-1' });
  const again = await ana.api.post('/api/adverts', advertForm({ reference: ' A-1 ' }));
  expect(refusal(again)).toEqual([409, 'reference']);
  const other = `/api/adverts/${(await createAdvert(ana))._id}`;
  const race = await Promise.all(
    [path, other].map((one) => ana.api.patch(one, { reference: 'B' })),
  );
  expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
});
