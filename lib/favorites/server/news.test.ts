import { Types } from 'mongoose';
import type { Advert } from '@/lib/adverts/schema';
import { database } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { moderateAdvert } from '@/lib/safety/server/moderation';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { notificationsOf, toldTo } from '@/lib/testing/notifications';
import { raceTasks } from '@/lib/testing/tasks';
import { runRound } from '@/lib/platform/tasks/worker';
import { moveClock } from '@/lib/testing/clock';
import { Favorites } from './model';
import { announceToFavorites } from './news';

withDatabase();

let ana: TestMember;
let ben: TestMember;
let sofa: Advert;
beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
  sofa = await createAdvert(ben, { name: 'Sofa', price: 100 });
  await ana.api.post(`/api/favorites/${sofa._id}`);
});

const edit = (changes: object) => ben.api.patch(`/api/adverts/${sofa._id}`, changes);
const toggle = (flag: string) => ben.api.patch(`/api/adverts/${sofa._id}/toggle-${flag}`);

/** What Ana has not been told before. */
async function news() {
  const unseen = (await notificationsOf(ana)).filter(({ seen }) => !seen);
  await ana.api.post('/api/notifications/seen', { ids: unseen.map(({ _id }) => _id) });
  return unseen.map(({ text }) => text).join();
}

test('a price must beat the lowest that the member was shown by 5%', async () => {
  const told = [];
  for (const price of [95.01, 95, 200, 95, 91, 90.25]) {
    await edit({ price });
    told.push(await news());
  }
  const down = (from: string, to: string) => `“Sofa” is down from €${from} to €${to}.`;
  expect(told).toEqual(['', down('100', '95'), '', '', '', down('95', '90.25')]);
  expect((await ana.api.get('/api/favorites')).body.results).toMatchObject([
    { price: 90.25, oldPrice: 100 },
  ]);
  await edit({ free: true });
  expect(await news()).toBe('“Sofa” was €90.25, and is now free.');
  await edit({ price: 150 });
  expect((await ana.api.get('/api/favorites')).body.results[0].oldPrice).toBeUndefined();
});

test('a mistyped price stops counting as the lowest once it is mended', async () => {
  const told = [];
  for (const price of [8, 80, 50]) {
    await edit({ price });
    told.push(await toldTo(ana));
  }
  expect(told).toEqual([
    ['“Sofa” is down from €100 to €8.'],
    ['“Sofa” is down from €100 to €80.'],
    ['“Sofa” is down from €80 to €50.'],
  ]);
});

test('a price that has lasted stays the lowest, and no notification shows one that has gone', async () => {
  await edit({ price: 50 });
  expect(await news()).toBe('“Sofa” is down from €100 to €50.');
  moveClock(11 * 60_000);
  await edit({ price: 90 });
  expect(await toldTo(ana)).toEqual(['“Sofa” is down from €100 to €90.']);
  await edit({ price: 60 });
  expect(await news()).toBe('');
  await edit({ price: 100 });
  expect(await toldTo(ana)).toEqual([]);
});

test('news replaces only what it makes untrue', async () => {
  const kinds = async () => (await notificationsOf(ana)).map(({ kind }) => kind);
  await edit({ price: 50 });
  await kinds();
  await toggle('reserved');
  expect(await kinds()).toEqual(['reserved', 'price-drop']);
  await edit({ paused: true });
  await toggle('reserved');
  expect(await kinds()).toEqual(['price-drop']);
  await toggle('sold');
  expect(await kinds()).toEqual(['sold']);
});

test('each member is measured against their own price, and hears nothing from before', async () => {
  const [eva, late] = [await createMember('eva'), await createMember('late')];
  await edit({ price: 200 });
  await eva.api.post(`/api/favorites/${sofa._id}`);
  await edit({ price: 150 });
  expect([await toldTo(ana), await toldTo(eva), await toldTo(ben)]).toEqual([
    [],
    ['“Sofa” is down from €200 to €150.'],
    [],
  ]);
  await toggle('reserved');
  await late.api.post(`/api/favorites/${sofa._id}`);
  expect(await toldTo(late)).toEqual([]);
});

test('a slip that is mended at once, a Wanted budget and a paused advert tell nobody', async () => {
  await edit({ price: 1 });
  await edit({ price: 100 });
  expect(await news()).toBe('');
  await edit({ type: 'buy', price: 50 });
  expect(await news()).toBe('');
  await edit({ paused: true });
  await edit({ type: 'sell', price: 60 });
  expect(await news()).toBe('');
  await edit({ paused: false });
  expect(await news()).toBe('“Sofa” is down from €100 to €60.');
});

test('every turn of an advert is told, and takes the place of the last', async () => {
  const turns = [
    [() => toggle('reserved'), 'reserved'],
    [() => toggle('reserved'), 'available-again'],
    [() => toggle('sold'), 'sold'],
    [() => edit({ price: 10 }), 'sold'],
    [() => toggle('sold'), 'available-again'],
    [() => moderateAdvert('remove-advert', sofa._id, 'A mistake'), 'removed'],
    [() => moderateAdvert('reinstate-advert', sofa._id, 'A mistake'), 'available-again'],
    [() => ben.api.delete(`/api/adverts/${sofa._id}`), 'removed'],
  ] as const;
  for (const [turn, kind] of turns) {
    await turn();
    expect(await notificationsOf(ana)).toMatchObject([{ kind, advertId: sofa._id }]);
  }
  expect(await Favorites.countDocuments()).toBe(0);
});

test('a crowd is told in several steps, each member once', async () => {
  const advertId = new Types.ObjectId(sofa._id);
  const prices = { markedCents: sofa.priceCents, lowestCents: sofa.priceCents };
  await Favorites.collection.insertMany(
    Array.from({ length: 1200 }, () => ({
      _id: orderedId(),
      userId: orderedId(),
      advertId,
      ...prices,
    })),
  );
  await edit({ price: 50 });
  const stored = database().collection('notifications');
  await runRound(announceToFavorites, new AbortController().signal);
  const first = await stored.distinct('_id');
  expect(first).toHaveLength(500);
  await raceTasks(announceToFavorites);
  expect(await stored.countDocuments()).toBe(1201);
  expect(await stored.countDocuments({ _id: { $in: first } })).toBe(500);
});
