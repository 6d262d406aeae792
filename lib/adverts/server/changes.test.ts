import { markWithDeals } from '@/lib/deals/server/marks';
import { database, inTransaction } from '@/lib/platform/database';
import { moderateMember } from '@/lib/safety/server/moderation';
import { drain } from '@/lib/testing/alerts';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { advertForm, createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { followAdverts, type AdvertChange } from './changes';

withDatabase();

const effects = () => database().collection<AdvertChange & { reader: string }>('effects');
const heardBy = (reader: string) => effects().find({ reader }).toArray();
const namesHeardBy = async (reader: string) => (await heardBy(reader)).map(({ name }) => name);

let failsOn: string | undefined;
const readerNamed = (reader: string) =>
  followAdverts({
    name: reader,
    wants: () => true,
    async handle(change, session) {
      await effects().insertOne({ ...change, reader }, { session });
      if (reader === 'frail' && change.name === failsOn) throw new Error('A bad entry.');
    },
  });
const [sturdy, frail] = [readerNamed('sturdy'), readerNamed('frail')];

let ana: TestMember;
beforeAll(() => database().createCollection('effects'));
beforeEach(async () => {
  failsOn = undefined;
  ana = await createMember('ana');
});

test("an advert's life is told in order, and what changes nothing is not", async () => {
  const path = `/api/adverts/${(await createAdvert(ana, { price: 120 }))._id}`;
  await ana.api.put(path, advertForm({ price: 90 }));
  for (const reserved of [true, true, false]) {
    await ana.api.patch(`${path}/toggle-reserved`, { reserved });
  }
  await ana.api.patch(`${path}/toggle-sold`);
  await moderateMember('suspend-user', 'ana', 'Spam');
  await moderateMember('reinstate-user', 'ana');
  const ben = await createMember('ben');
  await ben.api.delete(`/api/adverts/${(await createAdvert(ben))._id}`);

  await drain(sturdy);
  const heard = await heardBy('sturdy');
  expect(heard.map(({ kind }) => kind)).toEqual([
    ...['published', 'edited', 'reserved', 'released', 'sold', 'hidden', 'shown'],
    ...['published', 'deleted'],
  ]);
  expect(heard[1]).toMatchObject({
    ownerId: ana._id,
    priceCents: 9000,
    old: { priceCents: 12000 },
  });
  expect(await heardBy('frail')).toEqual([]);
});

test("a mark and its change share the fate of the caller's transaction", async () => {
  const { _id: advertId } = await createAdvert(ana);
  const sell = inTransaction(async (session) => {
    await markWithDeals({ ownerId: ana._id, advertId, flag: 'sold', value: true }, session);
    throw new Error('The caller failed.');
  });
  await expect(sell).rejects.toThrow('The caller failed.');
  await drain(sturdy);
  expect((await heardBy('sturdy')).map(({ kind }) => kind)).toEqual(['published']);
  expect((await ana.api.get(`/api/adverts/${advertId}`)).body.results.sold).toBe(false);
});

test('rival processes handle each change once', async () => {
  const names = ['A', 'B', 'C', 'D', 'E', 'F'];
  for (const name of names) await createAdvert(ana, { name });
  await Promise.all([drain(sturdy), drain(sturdy), drain(sturdy)]);
  expect((await namesHeardBy('sturdy')).sort()).toEqual(names);
});

test('a change that fails leaves no effect, holds nobody up, and is tried again later', async () => {
  for (const name of ['Bad', 'Good']) await createAdvert(ana, { name });
  failsOn = 'Bad';
  await Promise.all([drain(frail), drain(sturdy)]);
  expect([await namesHeardBy('frail'), await namesHeardBy('sturdy')]).toEqual([
    ['Good'],
    ['Bad', 'Good'],
  ]);
  failsOn = undefined;
  moveClock(60_000);
  await drain(frail);
  expect(await namesHeardBy('frail')).toEqual(['Good', 'Bad']);
});
