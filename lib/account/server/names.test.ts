import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { createMember, PASSWORD } from '@/lib/testing/factories';

withDatabase();

const [UNICODE, PUNYCODE] = ['marta@peñalba.example', 'marta@xn--pealba-xwa.example'];
const register = (username: string, email: string) =>
  visitor.post('/api/register', { username, email, password: PASSWORD });
const logIn = async (username: string) =>
  (await visitor.post('/api/login', { username, password: PASSWORD })).body.user?.username;

test.each([
  [UNICODE, PUNYCODE, UNICODE],
  [PUNYCODE, 'Marta@PEÑALBA.example'.normalize('NFD'), UNICODE],
  ["o'neill@example.com", 'O’Neill@example.com', "o'neill@example.com"],
])('%s and %s are one address', async (first, second, shown) => {
  expect((await register('marta', first)).body.user.email).toBe(shown);
  expect(await logIn(second)).toBe('marta');
  expect((await register('other', second)).body.message).toBe('The email is already in use');
  expect(
    (await (await createMember('ben')).api.put('/api/users/me', { email: second })).status,
  ).toBe(409);
});

test('two spellings registered at once make one account', async () => {
  const answers = await Promise.all([register('one', UNICODE), register('two', PUNYCODE)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
});

test.each([
  'eva..b@example.com',
  '.eva@example.com',
  'eva.@example.com',
  'eva@-example.com',
  'eva@example-.com',
  'eva@example.123',
  'eva@10.0.0.1',
  `${'e'.repeat(65)}@example.com`,
])('%s cannot become an address', async (email) => {
  const refusal = { status: 400, body: { errors: [{ field: 'email' }] } };
  expect(await register('eva', email)).toMatchObject(refusal);
  expect(await (await createMember('ben')).api.put('/api/users/me', { email })).toMatchObject(
    refusal,
  );
});

test('a name may hold an apostrophe, and every kind is the same', async () => {
  expect((await register("Ana O'Neill", 'ana@example.com')).status).toBe(201);
  for (const name of ['ana o’neill', 'Ana OʼNeill', 'Ana O´Neill', 'Ana O‘Neill']) {
    expect(await logIn(name)).toBe("Ana O'Neill");
    expect((await register(name, 'other@example.com')).body.message).toBe(
      'The name is already in use',
    );
    expect((await visitor.get(`/api/users/${encodeURIComponent(name)}/adverts`)).status).toBe(200);
  }
  expect((await register('Gal·la', 'galla@example.com')).status).toBe(201);
});

test.each(['a`b`c', 'a"bc', 'a$bc', 'a!bc', 'a\\bc'])(
  '%s, which a shell would read between double quotes, is no name',
  async (name) => {
    expect((await register(name, 'ana@example.com')).status).toBe(400);
  },
);
