import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { servePhoto } from '@/lib/photos/server/serve';
import { moderateAdvert } from '@/lib/safety/server/moderation';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember } from '@/lib/testing/factories';
import { jpeg } from '@/lib/testing/pictures';

withDatabase();

async function unzip(bytes: Buffer) {
  const zip = await fromBufferPromise(bytes);
  const files: Record<string, Buffer> = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  return files;
}

test("the zip holds the data and the member's own photos, but none that was taken down", async () => {
  const [ana, ben] = [await createMember('ana'), await createMember('ben')];
  const image = await jpeg();
  const photoId = (await createAdvert(ana, { image })).images[0]!._id;
  await moderateAdvert('remove-advert', (await createAdvert(ana, { image }))._id, 'Stolen');
  await createAdvert(ben, { image });

  const { headers, body } = await ana.api.get('/api/users/me/export.zip');
  expect(headers.get('content-disposition')).toBe('attachment; filename="my-data.zip"');
  const files = await unzip(body);
  expect(Object.keys(files)).toEqual(['my-data.json', `photos/${photoId}.webp`]);
  const { exportedAt, ...data } = (await ana.api.get('/api/users/me/export')).body;
  expect(JSON.parse(String(files['my-data.json']))).toMatchObject(data);
  const served = await (await servePhoto(photoId, 'full.webp', null)).arrayBuffer();
  expect(files[`photos/${photoId}.webp`]!.equals(Buffer.from(served))).toBe(true);
});
