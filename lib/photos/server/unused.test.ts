import { formOf, photoStatus } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { jpeg } from '@/lib/testing/pictures';
import { MAX_KEPT_PHOTOS, photoPath } from '../photo';
import { Photos } from './model';
import { sweepPhotos } from './sweep';
import { draftExpiry } from './unused';

withDatabase();

const DAY = 24 * 3_600_000;

const upload = async ({ api }: TestMember): Promise<string> =>
  (await api.post('/api/photos', formOf({ image: await jpeg(16, 12) }))).body._id;
const sweepIn = (days: number) => sweepPhotos(undefined, new Date(Date.now() + days * DAY));
const statuses = (...ids: string[]) => Promise.all(ids.map((id) => photoStatus(photoPath(id))));

test('opening a draft keeps its photos as long again, and tells which are gone', async () => {
  const [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
  const [kept, forgotten, published] = [await upload(ana), await upload(ana), await upload(ana)];
  const foreign = await upload(ben);
  await createAdvert(ana, { photoIds: [published] });
  moveClock(20 * DAY);
  const unknown = 'f'.repeat(24);
  const photoIds = [kept, published, foreign, unknown];
  expect((await ana.api.post('/api/photos/renew', { photoIds })).body.gone).toEqual([
    foreign,
    unknown,
  ]);

  await sweepIn(30);
  expect(await statuses(kept, published, forgotten, foreign)).toEqual([200, 200, 404, 404]);
  await sweepIn(32);
  expect(await statuses(kept, published)).toEqual([404, 200]);
});

test('past the bound, the oldest unused photo has a day left', async () => {
  const ana = await createMember('ana');
  const oldest = await upload(ana);
  moveClock(1000);
  const filler = { ownerId: ana._id, state: 'ready', files: [], expiresAt: draftExpiry() };
  await Photos.insertMany(Array.from({ length: MAX_KEPT_PHOTOS - 1 }, () => filler));
  const latest = await upload(ana);
  await sweepIn(0.9);
  expect(await statuses(oldest)).toEqual([200]);
  await sweepIn(1.1);
  expect(await statuses(oldest, latest)).toEqual([404, 200]);
  expect(await Photos.countDocuments()).toBe(MAX_KEPT_PHOTOS);
});
