import { createAdvert, createMember } from '@/lib/testing/factories';
import { ask, rig, start, withFront } from '@/lib/testing/front';
import { jpeg } from '@/lib/testing/pictures';

withFront();

test('a photo is served without Next, until its advert drops it', async () => {
  await start();
  const ana = await createMember('ana');
  const { _id, image } = await createAdvert(ana, { image: await jpeg() });
  const path = new URL(image!).pathname;
  const { status, headers } = await ask(path);
  expect([status, headers['content-type'], rig.seen]).toEqual([200, 'image/webp', []]);
  expect((await ask(path, { 'if-none-match': headers.etag })).status).toBe(304);

  await ana.api.delete(`/api/adverts/${_id}`);
  expect((await ask(path)).status).toBe(404);
});
