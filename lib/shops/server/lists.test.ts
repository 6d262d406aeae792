import { importAdverts } from '@/lib/adverts/server/import';
import { syntheticAdverts } from '@/lib/cli/seed/adverts';
import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { toggle } from '@/lib/testing/deals';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { runTasks } from '@/lib/testing/tasks';
import { searchPlaces } from '@/lib/places/server/places';
import type { Advert } from '@/lib/adverts/schema';

// A route outside the API is given no request's scope here.
jest.mock('@/lib/web/shared-copy', () => ({ dependsOn: async () => {} }));

withDatabase();

const idOf = (town: string) => searchPlaces(town)[0]!.id;
// Getafe is 13 km from Madrid, Toledo 67 and Valladolid 162.
const [MADRID, GETAFE, TOLEDO, VALLADOLID] = ['Madrid', 'Getafe', 'Toledo', 'Valladolid'].map(idOf);

let nave: TestMember, ben: TestMember;
beforeEach(async () => {
  [nave, ben] = await Promise.all([createMember('nave'), createMember('ben')]);
});

async function deliver({ api }: TestMember, radiusKm: number | null) {
  await api.put('/api/users/me', { delivery: radiusKm && { radiusKm, price: 15 } });
  await runTasks();
}

const list = async (path: string): Promise<Advert[]> => (await visitor.get(path)).body.results;
const names = async (path: string) => (await list(path)).map(({ name }) => name);
const deliveredTo = (near?: string) => names(`/api/adverts?near=${near}&delivered=true&radiusKm=1`);

describe('delivered', () => {
  test('lists what a seller takes there, and follows their terms', async () => {
    await createAdvert(nave, { name: 'Table', placeId: MADRID });
    await createAdvert(nave, { name: 'Wanted', type: 'buy', placeId: MADRID });
    await createAdvert(nave, { name: 'Nowhere' });
    await createAdvert(ben, { name: 'No van', placeId: GETAFE });
    const reached = async () =>
      (await Promise.all([MADRID, GETAFE, TOLEDO, VALLADOLID].map(deliveredTo))).map(String);

    expect(await reached()).toEqual(['', '', '', '']);
    await deliver(nave, 20);
    expect(await reached()).toEqual(['Table', 'Table', '', '']);
    await deliver(nave, 200);
    expect(await reached()).toEqual(['Table', 'Table', 'Table', 'Table']);
    await deliver(nave, 5);
    expect(await reached()).toEqual(['Table', '', '', '']);
    await deliver(nave, null);
    expect(await reached()).toEqual(['', '', '', '']);
  });

  test('holds for an advert that is new, moved, resumed or turned into a sale', async () => {
    const paused = await createAdvert(nave, { name: 'Paused', placeId: MADRID });
    const moved = await createAdvert(nave, { name: 'Moved', placeId: VALLADOLID });
    const turned = await createAdvert(nave, { name: 'Turned', type: 'buy', placeId: MADRID });
    const edit = ({ _id }: Advert, fields: object) => nave.api.patch(`/api/adverts/${_id}`, fields);
    await edit(paused, { paused: true });
    await deliver(nave, 20);
    expect(await deliveredTo(GETAFE)).toEqual([]);

    await edit(paused, { paused: false });
    await edit(moved, { placeId: MADRID });
    await edit(turned, { type: 'sell' });
    await createAdvert(nave, { name: 'New', placeId: MADRID });
    expect(await deliveredTo(GETAFE)).toEqual(['New', 'Turned', 'Moved', 'Paused']);
  });

  test('a list near a town says which adverts are delivered there', async () => {
    await deliver(nave, 20);
    await createAdvert(ben, { placeId: MADRID });
    for (const placeId of [TOLEDO, GETAFE]) await createAdvert(nave, { placeId });
    const near = await list(`/api/adverts?near=${MADRID}&radiusKm=100`);
    expect(near.map(({ deliversThere }) => deliversThere)).toEqual([true, false, undefined]);
  });

  test('needs a town', async () => {
    const province = (await visitor.get('/api/places?q=Asturias&provinces=true')).body.results.find(
      ({ kind }: { kind: string }) => kind === 'province',
    );
    for (const query of ['delivered=true', `delivered=true&near=${province.id}`]) {
      const { status, body } = await visitor.get(`/api/adverts?${query}`);
      expect([status, body.message]).toEqual([400, expect.stringMatching(/Choose a town/)]);
      expect((await ben.api.post('/api/searches', { query })).status).toBe(400);
    }
  });

  test('a saved search alerts of what is delivered, however far, and of nothing else', async () => {
    const cora = await createMember('cora');
    await Promise.all([deliver(nave, 100), deliver(cora, 10)]);
    await ben.api.post('/api/searches', { query: `near=${MADRID}&delivered=true` });
    await createAdvert(nave, { name: 'From Toledo', placeId: TOLEDO });
    await createAdvert(nave, { name: 'Too far', placeId: VALLADOLID });
    await createAdvert(cora, { name: 'Near, out of reach', placeId: GETAFE });
    await runTasks();
    const { results } = (await ben.api.get('/api/alerts')).body;
    expect(results.map(({ name }: Advert) => name)).toEqual(['From Toledo']);
  });

  test('among many, every order agrees with the whole list by distance', async () => {
    await importAdverts([...syntheticAdverts(2400, [nave._id, ben._id], 1)]);
    await deliver(nave, 200);
    await deliver(ben, 12);
    for (const query of ['', 'sort=price-asc', 'sort=price-desc', 'sort=nearest', 'q=wood']) {
      const path = `/api/adverts?near=${GETAFE}&${query}`;
      const expected: string[] = [];
      for (let page = 1, more = true; more; page++) {
        const { body } = await visitor.get(`${path}&radiusKm=200&limit=100&page=${page}`);
        expected.push(...body.results.flatMap((one: Advert) => (one.deliversThere ? one._id : [])));
        more = page < body.totalPages;
      }
      const ids = async (paging: string) =>
        (await list(`${path}&delivered=true&${paging}`)).map(({ _id }) => _id);
      // With short pages there are too many to count, and they are read in an index's order.
      expect(expected.length).toBeGreaterThan(query.startsWith('q') ? 5 : 201);
      expect(await ids('limit=2&page=2')).toEqual(expected.slice(2, 4));
      expect(await ids('limit=100')).toEqual(expected.slice(0, 100));
    }
  }, 120_000);
});

test("a member's adverts take the parameters of a list", async () => {
  await createAdvert(ben, { name: 'Oak chair', price: 10, placeId: MADRID });
  await createAdvert(nave, { name: 'Pine chair', price: 15, placeId: TOLEDO });
  await createAdvert(nave, { name: 'Silla de roble', price: 40, placeId: MADRID });
  const lamp = await createAdvert(nave, { name: 'Lamp', price: 25, tags: 'Ilumination' });
  const paused = await createAdvert(nave, { name: 'Paused chair' });
  await nave.api.patch(`/api/adverts/${paused._id}`, { paused: true });
  await toggle(nave, lamp, 'sold');
  await deliver(nave, 20);
  const hers = (query: string) => names(`/api/users/nave/adverts?${query}`);

  expect(await hers('name=chair')).toEqual(['Silla de roble', 'Pine chair']);
  expect(await hers('sort=price-asc')).toEqual(['Pine chair', 'Lamp', 'Silla de roble']);
  expect(await hers('sort=price-desc&limit=1&page=2')).toEqual(['Lamp']);
  expect(await hers('tag=Ilumination')).toEqual(['Lamp']);
  expect(await hers('available=true&priceMax=30')).toEqual(['Pine chair']);
  expect(await hers(`near=${TOLEDO}`)).toEqual(['Pine chair']);
  expect(await hers(`near=${GETAFE}&delivered=true`)).toEqual(['Silla de roble']);
  expect((await visitor.get('/api/users/nave/adverts?priceMin=x')).status).toBe(400);
});

test("the favorites to tick are one seller's, and still on offer", async () => {
  const cora = await createMember('cora');
  const [kept, sold] = [await createAdvert(nave), await createAdvert(nave)];
  await createAdvert(nave);
  for (const { _id } of [kept, sold, await createAdvert(cora)])
    await ben.api.post(`/api/favorites/${_id}`);
  await toggle(nave, sold, 'sold');
  const { body } = await ben.api.get(`/api/deals/pieces/favorites?ownerId=${nave._id}`);
  expect(body.results).toMatchObject([{ _id: kept._id }]);
});

describe('the feed', () => {
  const feed = async (query = '') => String((await visitor.get(`/adverts.atom?${query}`)).body);
  const titles = async (query?: string) =>
    [...(await feed(query)).matchAll(/<entry>.*?<title>(.*?) · /g)].map(([, title]) => title);

  test("gives a list's newest first, for one owner or all", async () => {
    await createAdvert(nave, { name: 'Oak chair', price: 5 });
    await createAdvert(ben, { name: 'Pine chair', price: 20 });
    await createAdvert(nave, { name: 'Lamp', price: 10 });
    expect(await titles('sort=price-asc')).toEqual(['Lamp', 'Pine chair', 'Oak chair']);
    expect(await titles('owner=NAVE&q=silla')).toEqual(['Oak chair']);
    expect(await titles('q=chair+marble')).toEqual([]);
    expect((await visitor.get('/adverts.atom?owner=nobody')).status).toBe(404);
    expect((await visitor.get('/adverts.atom?tag=Cars')).status).toBe(400);
  });

  test('of a search by name has the matches in descriptions too, as its page does', async () => {
    await createAdvert(nave, { name: 'Oak chair', description: 'Sturdy.' });
    await createAdvert(nave, { name: 'Sideboard', description: 'Solid oak.' });
    await createAdvert(nave, { name: 'Lamp', description: 'Brass.' });
    expect(await titles('name=oak')).toEqual(['Sideboard', 'Oak chair']);
  });

  test('says when a price is for one of several', async () => {
    await createAdvert(nave, { name: 'Chairs', price: 12, quantity: 6 });
    expect(await feed()).toContain('<title>Chairs · €12 each');
  });

  test('stops at 50', async () => {
    await importAdverts([...syntheticAdverts(51, [nave._id], 1)]);
    expect(await titles()).toHaveLength(50);
  });

  test("keeps members' words as text", async () => {
    await createAdvert(nave, { name: '<b>Oak</b> & co', description: '</summary>]]>\uffff' });
    const { headers } = await visitor.get('/adverts.atom');
    expect(headers.get('content-type')).toBe('application/atom+xml; charset=utf-8');
    expect(await titles()).toEqual(['&#60;b&#62;Oak&#60;/b&#62; &#38; co']);
    expect(await feed()).toContain('<summary>&#60;/summary&#62;]]&#62;</summary>');
  });
});
