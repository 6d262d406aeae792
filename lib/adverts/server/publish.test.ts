import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { advertForm, createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { jpeg } from '@/lib/testing/pictures';
import { searchPlaces } from '@/lib/places/server/places';
import { advert as advertAnswer } from '../schema';
import { Adverts } from './model';

withDatabase();

let ana: TestMember;
beforeEach(async () => {
  ana = await createMember('ana');
});

const publish = (fields = {}, headers = {}) =>
  ana.api.post('/api/adverts', advertForm(fields), { headers });

test('a visitor cannot publish', async () => {
  expect(await visitor.post('/api/adverts', advertForm())).toMatchObject({
    status: 401,
    body: { code: 'UNAUTHORIZED' },
  });
});

test('an advert reads back as it was meant, with or without a suffix', async () => {
  const { id, name } = searchPlaces('Toledo')[0]!;
  const created = await createAdvert(ana, {
    name: ' Lámpara 🛋️ ',
    description: 'One\r\nTwo',
    price: '7,5',
    tags: ['lighting', 'GARDEN', 'Ilumination'],
    image: await jpeg(),
    condition: 'good',
    widthCm: '82,5',
    comesApart: 'false',
    placeId: id,
    owner: 'someone else',
    sold: 'true',
  });
  expect(advertAnswer.parse(created)).toMatchObject({
    name: 'Lámpara 🛋️',
    description: 'One\nTwo',
    price: 7.5,
    tags: ['Ilumination', 'Garden'],
    image: expect.stringMatching(/^http:\/\/localhost:3000\/photos\//),
    owner: 'ana',
    sold: false,
    reserved: false,
    condition: 'good',
    widthCm: 82.5,
    comesApart: false,
    place: { id, name },
  });
  for (const suffix of ['', '/lampara', '/toggle-sold', '/a/b']) {
    expect((await visitor.get(`/api/adverts/${created._id}${suffix}`)).body).toEqual({
      results: created,
    });
  }
  expect(JSON.stringify(created)).not.toContain(ana.email);
});

test('with no photo, or an empty file, `image` is null', async () => {
  expect(await createAdvert(ana, { image: Buffer.alloc(0) })).toMatchObject({
    image: null,
    images: [],
  });
});

test.each([
  ['name', ' ', 'Name is required'],
  ['name', '😀'.repeat(101), 'The name can have at most 100 characters.'],
  ['description', undefined, 'Description is required'],
  ['description', 'a'.repeat(2001), 'The description can have at most 2,000 characters.'],
  ['price', '0', 'Price must be a positive number'],
  ['price', undefined, 'Price must be a positive number'],
  ['price', '1.200', expect.stringContaining('thousands or decimals')],
  ['type', 'swap', 'Type must be either "buy" or "sell"'],
  ['tags', undefined, 'At least one tag is required'],
  ['tags', 'Cars', expect.stringContaining('The category must be')],
  ['image', Buffer.from('not a picture'), 'Image type is not allowed'],
  ['image', Buffer.alloc(10 * 1024 * 1024 + 1), 'Image exceeds the allowed size (10MB)'],
  ['image', Buffer.alloc(12 * 1024 * 1024), 'Image exceeds the allowed size (10MB)'],
  ['widthCm', 'wide', expect.stringContaining('centimetres')],
  ['condition', 'shiny', expect.stringContaining('The condition must be')],
  ['placeId', 'atlantis', expect.stringContaining('town')],
])('a bad %s is refused (case %#)', async (field, value, message) => {
  expect(await publish({ [field]: value })).toMatchObject({
    status: 400,
    body: { message, errors: [{ field, message }] },
  });
  expect(await Adverts.countDocuments()).toBe(0);
});

test('the longest texts fit, counted in code points with a line break as one', async () => {
  expect(
    (await publish({ name: '😀'.repeat(100), description: `${'a\r\n'.repeat(999)}ab` })).status,
  ).toBe(201);
});

test("errors come in the caller's language too", async () => {
  const { body } = await publish({ name: '' }, { 'accept-language': 'es' });
  expect(body.errors).toEqual([
    { field: 'name', message: 'Name is required', localMessage: 'El nombre es obligatorio' },
  ]);
});

test("a member's repeated Idempotency-Key returns their first advert", async () => {
  const key = { 'idempotency-key': 'once' };
  const answers = await Promise.all([1, 2, 3].map(() => publish({}, key)));
  expect(answers.map(({ body }) => body._id)).toEqual(Array(3).fill(answers[0]!.body._id));

  const ben = await createMember('ben');
  expect((await ben.api.post('/api/adverts', advertForm(), { headers: key })).body.owner).toBe(
    'ben',
  );
  expect(await Adverts.countDocuments()).toBe(2);
});

test('a member stops at 2,000 adverts', async () => {
  await createAdvert(ana);
  const { _id, ...first } = (await Adverts.findOne().lean())!;
  await Adverts.collection.insertMany(Array.from({ length: 1998 }, () => ({ ...first })));
  const answers = await Promise.all([publish(), publish()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 400]);
});

test('a member stops at 100 adverts an hour', async () => {
  for (let count = 0; count < 100; count++) await createAdvert(ana);
  expect((await publish()).status).toBe(429);
});
