import type { Advert } from '@/lib/adverts/schema';
import { database } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { Favorites } from './model';

withDatabase();

let seller: TestMember, buyer: TestMember;
let ids: string[];
beforeEach(async () => {
  [seller, buyer] = [await createMember('seller'), await createMember('buyer')];
  ids = [];
  for (const name of ['A', 'B', 'C']) ids.push((await createAdvert(seller, { name }))._id);
});

const names = async (query = '', { api } = buyer) =>
  (await api.get(`/api/favorites?${query}`)).body.results.map(({ name }: Advert) => name).join('');

test('the list is ordered by marking, and repeating a mark changes nothing', async () => {
  for (const index of [1, 2, 0, 1])
    expect((await buyer.api.post(`/api/favorites/${ids[index]}`)).status).toBe(200);
  expect([await names(), await names('sortDirection=asc'), await names('limit=2&page=2')]).toEqual([
    'ACB',
    'BCA',
    'B',
  ]);
  expect((await buyer.api.get('/api/users/me')).body.user.favorites).toEqual([
    ids[1],
    ids[2],
    ids[0],
  ]);
  expect(await names('', seller)).toBe('');
});

test("unmarking is harmless to repeat, and touches only the caller's own", async () => {
  await Promise.all([1, 2].map(() => buyer.api.post(`/api/favorites/${ids[0]}`)));
  await (await createMember('zoe')).api.delete(`/api/favorites/${ids[0]}`);
  expect((await seller.api.delete(`/api/favorites/${ids[0]}`)).status).toBe(400);
  expect(await names()).toBe('A');
  for (const status of [200, 200])
    expect((await buyer.api.delete(`/api/favorites/${ids[0]}`)).status).toBe(status);
  expect(await names()).toBe('');
});

test('later pages hold still while newer adverts are marked', async () => {
  for (const id of ids) await buyer.api.post(`/api/favorites/${id}`);
  const { asOf } = (await buyer.api.get('/api/favorites?limit=2')).body;
  await buyer.api.post(`/api/favorites/${(await createAdvert(seller, { name: 'D' }))._id}`);
  expect(await names('limit=2&page=2')).toBe('BA');
  expect(await names(`limit=2&page=2&asOf=${asOf}`)).toBe('A');
});

test('a deleted advert leaves no gap', async () => {
  await buyer.api.post(`/api/favorites/${ids[0]}`);
  await seller.api.delete(`/api/adverts/${ids[0]}`);
  expect((await buyer.api.get('/api/favorites')).body).toMatchObject({
    results: [],
    totalPages: 0,
  });
});

test('visitors, owners and unknown adverts are refused', async () => {
  const answers = await Promise.all([
    visitor.get('/api/favorites'),
    visitor.post(`/api/favorites/${ids[0]}`),
    visitor.delete(`/api/favorites/${ids[0]}`),
    seller.api.post(`/api/favorites/${ids[0]}`),
    buyer.api.get('/api/favorites?sortDirection=up'),
    buyer.api.post('/api/favorites/nonsense'),
    buyer.api.post(`/api/favorites/${'0'.repeat(24)}`),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 400, 400, 404, 404]);
});

test('a shared page learns which of its adverts its reader has marked, and nobody else’s', async () => {
  const [owner, fan] = [await createMember('Shopkeeper'), await createMember('Admirer', 'es')];
  const [marked, other] = [await createAdvert(owner), await createAdvert(owner)];
  await fan.api.post(`/api/favorites/${marked._id}`);
  const path = `/api/users/me/facts?ask=favorite:${marked._id},favorite:${other._id},unknown:${other._id}`;

  expect((await fan.api.get(path)).body).toEqual({
    reader: { _id: fan._id, language: 'es' },
    facts: { [`favorite:${marked._id}`]: true },
  });
  expect((await owner.api.get(path)).body.facts).toEqual({});
  expect((await fan.api.get('/api/users/me/facts?ask=favorite:x')).status).toBe(400);
});

test('a long list is read only as far as its pages need, past adverts that are gone', async () => {
  const marks = (advertIds: unknown[]) =>
    Favorites.insertMany(
      advertIds.map((advertId) => ({ _id: orderedId(), userId: buyer._id, advertId })),
    );
  const copies = await database()
    .collection('adverts')
    .findOne({ name: 'A' })
    .then((stored) =>
      Array.from({ length: 120 }, (_, at) => ({ ...stored, _id: orderedId(), name: String(at) })),
    );
  await database().collection('adverts').insertMany(copies);
  await marks(copies.map(({ _id }) => _id));
  await marks(Array.from({ length: 150 }, () => orderedId()));

  const pageOf = async (query: string) =>
    (await buyer.api.get(`/api/favorites?limit=1&${query}`)).body;
  expect(await pageOf('page=1')).toMatchObject({
    results: [{ name: '119' }],
    totalPages: 101,
    totalIsExact: false,
  });
  expect(await pageOf('page=120')).toMatchObject({
    results: [{ name: '0' }],
    totalPages: 120,
    totalIsExact: true,
  });
  expect(await names('limit=2&page=2&sortDirection=asc')).toBe('23');
});
