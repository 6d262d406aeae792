import sharp from 'sharp';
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

  const served = await visitor.get(body.url);
  expect(await sharp(served.body).metadata()).toMatchObject({ format: 'webp', width: 240 });
  expect(Object.fromEntries(served.headers)).toMatchObject({
    'content-type': 'image/webp',
    'cache-control': 'public, max-age=31536000, immutable',
    'x-content-type-options': 'nosniff',
  });

  const headers = { 'if-none-match': `"other", W/${served.headers.get('etag')}` };
  expect((await visitor.get(body.url, { headers })).status).toBe(304);
  expect((await visitor.get(`/photos/${body._id}/small.webp`, { headers })).status).toBe(200);
});

test('unknown photos and variants answer 404, which is not cached', async () => {
  const { _id } = (await upload(await jpeg())).body;
  const paths = [`${'0'.repeat(24)}/full.webp`, 'x/full.webp', `${_id}/huge.webp`, `${_id}/full`];
  for (const path of paths) {
    const { status, headers } = await visitor.get(`/photos/${path}`);
    expect([status, headers.get('cache-control')]).toEqual([404, 'no-store']);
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
