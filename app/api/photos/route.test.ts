import sharp from 'sharp';
import { servePhoto } from '@/lib/photos/server/serve';
import { formOf, visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { createMember } from '@/lib/testing/factories';
import { jpeg, phoneHeic } from '@/lib/testing/pictures';

withDatabase();

async function upload(image: unknown, headers?: Record<string, string>) {
  const { api } = await createMember('eva');
  return api.post('/api/photos', formOf({ image }), { headers });
}

test('an upload is known by its content, and served for good at the address given', async () => {
  const { status, body } = await upload(phoneHeic());
  expect(status).toBe(201);
  expect(body).toEqual({
    _id: expect.stringMatching(/^[0-9a-f]{24}$/),
    url: `http://localhost:3000/photos/${body._id}/full.webp`,
    width: 240,
    height: 320,
  });

  const served = await servePhoto(body._id, 'full.webp', null);
  expect(await sharp(await served.arrayBuffer()).metadata()).toMatchObject({
    format: 'webp',
    width: 240,
  });
  expect(Object.fromEntries(served.headers)).toMatchObject({
    'content-type': 'image/webp',
    'cache-control': 'public, max-age=31536000, immutable',
    'x-content-type-options': 'nosniff',
  });

  const known = `"other", W/${served.headers.get('etag')}`;
  expect((await servePhoto(body._id, 'full.webp', known)).status).toBe(304);
  expect((await servePhoto(body._id, 'small.webp', known)).status).toBe(200);
});

test('unknown photos and variants are not found', async () => {
  const { _id } = (await upload(await jpeg())).body;
  for (const [id, file] of [
    ['0'.repeat(24), 'full.webp'],
    ['x', 'full.webp'],
    [_id, 'huge.webp'],
    [_id, 'full'],
  ]) {
    await expect(servePhoto(id, file, null)).rejects.toMatchObject({ status: 404 });
  }
});

test('a visitor cannot upload', async () => {
  expect((await visitor.post('/api/photos', formOf({ image: await jpeg() }))).status).toBe(401);
});

test.each([
  ['nothing', undefined, 'Send one picture file in the image field.'],
  ['text', 'a lamp', 'Send one picture file in the image field.'],
  ['two files', [phoneHeic(), phoneHeic()], 'Send one picture file in the image field.'],
  ['a document', Buffer.from('%PDF-1.7'), 'Image type is not allowed'],
  ['one byte too many', Buffer.alloc(10 * 2 ** 20 + 1), 'Image exceeds the allowed size (10MB)'],
])('%s gets a field error', async (_what, image, message) => {
  expect(await upload(image)).toMatchObject({
    status: 400,
    body: { message, errors: [{ field: 'image', message }] },
  });
});

test('the reason also comes in the caller’s language', async () => {
  const { body } = await upload(Buffer.from('%PDF-1.7'), { 'accept-language': 'es' });
  expect(body.errors[0].localMessage).toBe('Este tipo de imagen no está permitido');
});
