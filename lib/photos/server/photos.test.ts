import { Types } from 'mongoose';
import { database, inTransaction } from '@/lib/platform/database';
import { Throttles } from '@/lib/platform/throttle';
import { photoStatus } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { jpeg } from '@/lib/testing/pictures';
import { photoPath } from '../photo';
import { photosFeature } from './feature';
import { Photos } from './model';
import { attachPhotos, releasePhotos, setPhotosHidden, storePhoto } from './photos';
import { sweepPhotos } from './sweep';

withDatabase();

const [EVA, TOM, SOFA, LAMP] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(24));
const UNAVAILABLE = {
  details: { fields: [{ field: 'photoIds', key: 'photos.errors.unavailable' }] },
};

const upload = async (owner = EVA) => (await storePhoto(owner, await jpeg(16, 12)))._id;
const attach = (advertId: string, ids: string[]) =>
  inTransaction((session) => attachPhotos(advertId, EVA, ids, session));
const sweepIn = (hours: number) => sweepPhotos(undefined, new Date(Date.now() + hours * 3_600_000));
const statusOf = (id: string) => photoStatus(photoPath(id));

/** How many photos' worth of records, files and chunks are stored. */
async function expectStored(count: number) {
  const sizes = ['photos', 'pictures.files', 'pictures.chunks'].map((name) =>
    database().collection(name).countDocuments(),
  );
  expect(await Promise.all(sizes)).toEqual([count, count * 7, count * 7]);
}

describe('attaching', () => {
  test('gives the photos in the order asked for, and releases the others', async () => {
    const [first, second, third] = [await upload(), await upload(), await upload()];
    await attach(SOFA, [first, second]);
    for (const ids of [
      [third, first],
      [first, third],
    ]) {
      expect(await attach(SOFA, ids)).toEqual(ids.map((_id) => ({ _id, width: 16, height: 12 })));
    }
    expect(await Promise.all([first, second, third].map(statusOf))).toEqual([200, 404, 200]);
    expect(await attach(SOFA, [])).toEqual([]);
    await sweepIn(0);
    await expectStored(0);
  });

  test('refuses unknown, foreign, taken and released photos, and changes nothing', async () => {
    const [kept, taken, released] = [await upload(), await upload(), await upload()];
    await attach(SOFA, [kept]);
    await attach(LAMP, [taken, released]);
    await attach(LAMP, [taken]);
    for (const id of ['f'.repeat(24), 'nonsense', await upload(TOM), taken, released]) {
      await expect(attach(SOFA, [id])).rejects.toMatchObject(UNAVAILABLE);
    }
    expect(await statusOf(kept)).toBe(200);
  });

  test('refuses a ninth photo', async () => {
    const ids = await Promise.all(Array.from({ length: 9 }, () => upload()));
    await expect(attach(SOFA, ids)).rejects.toMatchObject({ key: 'photos.errors.tooMany' });
    expect(await attach(SOFA, ids.slice(1))).toHaveLength(8);
  });

  test('gives a photo to only one of two adverts that ask at once', async () => {
    const id = await upload();
    const results = await Promise.allSettled([attach(SOFA, [id]), attach(LAMP, [id])]);
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  test('is undone with the advert’s transaction', async () => {
    const id = await upload();
    await attach(SOFA, [id]);
    const failing = inTransaction(async (session) => {
      await attachPhotos(SOFA, EVA, [], session);
      throw new Error('The advert was not saved');
    });
    await expect(failing).rejects.toThrow('not saved');
    await sweepIn(32 * 24);
    expect(await statusOf(id)).toBe(200);
  });
});

describe('the sweep', () => {
  test('keeps an upload as long as a draft, and never takes an advert’s photo', async () => {
    const [used] = [await upload(), await upload()];
    await attach(SOFA, [used]);
    await sweepIn(30 * 24);
    await expectStored(2);
    await sweepIn(32 * 24);
    await expectStored(1);
    expect(await statusOf(used)).toBe(200);

    await inTransaction((session) => releasePhotos(SOFA, session));
    await sweepIn(0);
    await expectStored(0);
  });

  test('spares an expired photo that an unfinished transaction is attaching', async () => {
    const id = await upload();
    let sweep: Promise<void> | undefined;
    await inTransaction(async (session) => {
      await attachPhotos(SOFA, EVA, [id], session);
      sweep = sweepIn(32 * 24);
      expect(await Photos.countDocuments({ expiresAt: { $exists: true } })).toBe(1);
    });
    await sweep;
    expect(await statusOf(id)).toBe(200);
  });

  test('makes a transaction that began before it refuse the swept photo', async () => {
    const id = await upload();
    const attaching = inTransaction(async (session) => {
      await Photos.findOne().session(session);
      await sweepIn(32 * 24);
      return attachPhotos(SOFA, EVA, [id], session);
    });
    await expect(attaching).rejects.toMatchObject(UNAVAILABLE);
  });

  test('takes the files and loose chunks of an upload that died halfway', async () => {
    const id = await upload();
    await Photos.updateOne({ _id: new Types.ObjectId(id) }, { state: 'storing' });
    await database().collection('pictures.files').deleteMany({ filename: /card/ });
    expect(await statusOf(id)).toBe(404);
    await sweepIn(32 * 24);
    await expectStored(0);
  });
});

test('hidden photos answer 404 until they are shown again', async () => {
  const [hidden, other] = [await upload(), await upload()];
  await attach(SOFA, [hidden]);
  await attach(LAMP, [other]);
  await inTransaction((session) => setPhotosHidden([SOFA], true, session));
  await sweepIn(32 * 24);
  expect([await statusOf(hidden), await statusOf(other)]).toEqual([404, 200]);
  await inTransaction((session) => setPhotosHidden([SOFA], false, session));
  expect(await statusOf(hidden)).toBe(200);
});

test('a member’s photos, and only theirs, are exported and erased', async () => {
  const [used, unused, toms] = [await upload(), await upload(), await upload(TOM)];
  await attach(SOFA, [used]);
  expect(await photosFeature.export!(EVA)).toMatchObject({
    photos: [
      {
        _id: used,
        advertId: SOFA,
        url: expect.stringMatching(`^http.*/photos/${used}/full.webp$`),
      },
      { _id: unused, advertId: null },
    ],
  });
  await photosFeature.erase!(EVA);
  await photosFeature.erase!(EVA);
  await expectStored(1);
  expect(await statusOf(toms)).toBe(200);
});

test('the 401st upload in an hour is refused', async () => {
  await upload();
  await Throttles.updateMany({}, { count: 399 });
  await upload();
  await expect(upload()).rejects.toMatchObject({ status: 429 });
  await upload(TOM);
});
