import { announceAdverts } from '@/lib/alerts/server/announce';
import { announceToFavorites } from '@/lib/favorites/server/news';
import { inTransaction } from '@/lib/platform/database';
import { runRound } from '@/lib/platform/tasks/worker';
import { moderateMember } from '@/lib/safety/server/moderation';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { runTasks, storedTasks } from '@/lib/testing/tasks';
import type { AdvertChange } from './changes';
import { editAdvert } from './edit';

withDatabase();

let ana: TestMember;
beforeEach(async () => {
  ana = await createMember('ana');
});

const waiting = async () =>
  (await storedTasks(announceToFavorites)).map(({ payload }) => payload as AdvertChange);

test('every change is queued with the advert before and after it', async () => {
  const path = `/api/adverts/${(await createAdvert(ana, { price: 120 }))._id}`;
  const reserve = (reserved: boolean) => ana.api.patch(`${path}/toggle-reserved`, { reserved });
  const life = [
    [() => ana.api.patch(path, { price: 90 }), 'priceCents', 12000, 9000],
    [() => reserve(true), 'reserved', false, true],
    [() => reserve(false), 'reserved', true, false],
    [() => ana.api.patch(`${path}/toggle-sold`), 'sold', false, true],
    [() => moderateMember('suspend-user', 'ana', 'Spam'), 'hidden', false, true],
    [() => moderateMember('reinstate-user', 'ana'), 'hidden', true, false],
  ] as const;
  for (const [change, field, before, after] of life) {
    await change();
    expect(await waiting()).toMatchObject([
      { ownerId: ana._id, before: { [field]: before }, after: { [field]: after } },
    ]);
    await runTasks(announceToFavorites);
  }
});

test("a change shares the fate of the caller's transaction", async () => {
  const { _id } = await createAdvert(ana);
  const edit = inTransaction(async (session) => {
    await editAdvert(ana._id, _id, { price: 100 }, session);
    throw new Error('The caller failed.');
  });
  await expect(edit).rejects.toThrow('The caller failed.');
  expect(await waiting()).toEqual([]);
});

test('a change that a later one undoes leaves no work', async () => {
  for (let count = 0; count < 3; count++) await createAdvert(ana);
  await runTasks(announceAdverts);
  for (let toggle = 0; toggle < 6; toggle++) {
    await ana.api.put('/api/users/me', { away: toggle % 2 === 0 });
    for (const task of [announceAdverts, announceToFavorites])
      expect(await storedTasks(task)).toHaveLength(toggle % 2 === 0 ? 3 : 0);
  }
});

test("a member's price drop does not wait for another's many changes", async () => {
  const ben = await createMember('ben');
  const { _id } = await createAdvert(ben);
  await ana.api.post(`/api/favorites/${_id}`);
  for (let count = 0; count < 12; count++) await createAdvert(ana);
  await ana.api.put('/api/users/me', { away: true });
  await ben.api.patch(`/api/adverts/${_id}`, { price: 50 });

  await runRound(announceToFavorites, new AbortController().signal);
  expect((await ana.api.get('/api/notifications')).body.results).toMatchObject([
    { kind: 'price-drop' },
  ]);
  expect(await waiting()).toHaveLength(7);
});
