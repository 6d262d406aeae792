import { database } from '@/lib/platform/database';
import { createAdvert, createMember } from '@/lib/testing/factories';
import { ask, start, withFront } from '@/lib/testing/front';
import { jpeg } from '@/lib/testing/pictures';

withFront();

test('a busy photo is served from memory, until its advert drops it', async () => {
  await start();
  const ana = await createMember('ana');
  const { _id, image } = await createAdvert(ana, { image: await jpeg() });
  const path = new URL(image!).pathname;
  const { body } = await ask(path);
  await ask(path);

  await database().collection('pictures.chunks').deleteMany({});
  await createAdvert(ana);
  expect(await ask(path)).toMatchObject({ status: 200, body });

  await ana.api.delete(`/api/adverts/${_id}`);
  expect((await ask(path)).status).toBe(404);
});
