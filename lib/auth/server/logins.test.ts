import { encode } from 'next-auth/jwt';
import { database, inTransaction } from '@/lib/platform/database';
import { apiClient, visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createMember, PASSWORD } from '@/lib/testing/factories';
import { changeUser } from '@/lib/users/server/accounts';
import { endLoginsOf } from './logins';
import { openLoginKey } from './tokens';

withDatabase();

const eva = { email: 'eva@example.com', username: 'Eva María', password: ' secret ' };
const logIn = (username: string, password: string, address?: string) =>
  visitor.post('/api/login', { username, password }, { address });

describe('registering', () => {
  test('answers the user, and stores the password with Argon2id', async () => {
    const { status, body } = await visitor.post('/api/register', {
      ...eva,
      username: ' Eva María ',
    });
    expect(status).toBe(201);
    expect(body).toMatchObject({
      message: expect.any(String),
      user: { username: 'Eva María', email: eva.email, favorites: [] },
    });
    expect(JSON.stringify(body)).not.toMatch(/password|argon/i);
    expect((await database().collection('users').findOne())!.passwordHash).toMatch(/^\$argon2id\$/);
  });

  test.each([
    [
      { email: ' Eva@Example.com', username: 'other' },
      'The email is already in use',
      'That email is already taken.',
    ],
    [
      { email: 'other@example.com', username: 'EVA MARI\u0301A' },
      'The name is already in use',
      'That username is already taken.',
    ],
    [{}, 'The email is already in use', 'That email is already taken.'],
  ])('refuses the duplicate %j', async (second, message, localMessage) => {
    await visitor.post('/api/register', eva);
    expect(await visitor.post('/api/register', { ...eva, ...second })).toMatchObject({
      status: 409,
      body: { message, localMessage },
    });
  });

  test('lets one of several simultaneous registrations through', async () => {
    const answers = await Promise.all([1, 2, 3].map(() => visitor.post('/api/register', eva)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  });

  test.each([
    ['username', 'ab'],
    ['username', 'a'.repeat(31)],
    ['username', 'a/b/c'],
    ['username', { $ne: '' }],
    ['email', 'eva@example'],
    ['email', 'a@b.es, c@d.es'],
    ['password', '12345'],
    ['password', 'x'.repeat(129)],
    ['password', undefined],
  ])('refuses %s %j', async (field, value) => {
    const { status, body } = await visitor.post('/api/register', { ...eva, [field]: value });
    expect(status).toBe(400);
    expect(body.errors).toEqual([expect.objectContaining({ field, message: body.message })]);
  });

  test.each(['李小龙', 'Ана_92', 'j.r-r', 'अनिल'])('accepts the name %s', async (username) => {
    expect((await visitor.post('/api/register', { ...eva, username })).status).toBe(201);
  });

  test('stops at 30 an hour from one address', async () => {
    for (let count = 0; count < 30; count++) await visitor.post('/api/register', eva);
    expect((await visitor.post('/api/register', eva)).status).toBe(429);
    expect((await visitor.post('/api/register', eva, { address: '127.0.0.2' })).status).toBe(409);
  });
});

describe('logging in', () => {
  test.each(['eva maría', 'EVA@example.com'])(
    'as %s gives one token for bearer and cookie',
    async (name) => {
      await visitor.post('/api/register', eva);
      const { body, headers } = await logIn(name, eva.password);
      expect(body.user).toMatchObject({ username: eva.username, favorites: [] });
      expect(headers.get('set-cookie')).toMatch(
        `=${body.tokenJWT}; Max-Age=2592000; Path=/; HttpOnly; SameSite=Lax`,
      );

      const cookie = headers.get('set-cookie')!.split(';')[0]!;
      expect((await apiClient(body.tokenJWT).get('/api/users/me')).body.user).toEqual(body.user);
      expect((await visitor.get('/api/users/me', { headers: { cookie } })).body.user).toEqual(
        body.user,
      );
    },
  );

  test('fails alike for a wrong password and an unknown name, and never trims a password', async () => {
    await visitor.post('/api/register', eva);
    const wrong = await logIn(eva.username, eva.password.trim());
    expect(wrong.status).toBe(401);
    expect((await logIn('nobody', 'whatever')).body).toEqual(wrong.body);
  });

  test('ten failures stop that address for 15 minutes, and nobody else', async () => {
    await createMember('ana');
    const guesses = await Promise.all(
      Array.from({ length: 12 }, (_, index) =>
        logIn(index % 2 ? 'ana' : 'ana@example.com', 'wrong'),
      ),
    );
    expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);

    const stopped = await logIn('ana', PASSWORD);
    expect(stopped.status).toBe(429);
    expect(Number(stopped.headers.get('retry-after'))).toBeGreaterThan(800);
    expect((await logIn('ana', PASSWORD, '127.0.0.2')).status).toBe(200);
    moveClock(15 * 60_000);
    expect((await logIn('ana', PASSWORD)).status).toBe(200);
  });

  test('a hundred failures stop an address for every account', async () => {
    await createMember('ana');
    await Promise.all(Array.from({ length: 100 }, (_, index) => logIn(`nobody${index}`, 'wrong')));
    expect((await logIn('ana', PASSWORD)).status).toBe(429);
  });

  test('successes are not counted', async () => {
    await createMember('ana');
    for (let count = 0; count < 11; count++)
      expect((await logIn('ana', PASSWORD)).status).toBe(200);
  });
});

describe('a token', () => {
  test('is dead after logout, while other logins live on', async () => {
    const ana = await createMember('ana');
    const other = apiClient((await logIn('ana', PASSWORD)).body.tokenJWT);
    expect((await ana.api.post('/api/logout')).headers.get('set-cookie')).toContain('Max-Age=0');
    expect((await ana.api.get('/api/users/me')).status).toBe(401);
    expect((await other.get('/api/users/me')).status).toBe(200);
  });

  test('lasts 30 days', async () => {
    const ana = await createMember('ana');
    moveClock(29 * 86_400_000);
    expect((await ana.api.get('/api/users/me')).status).toBe(200);
    moveClock(86_400_000);
    expect((await ana.api.get('/api/users/me')).status).toBe(401);
  });

  test('sealed with another secret is refused', async () => {
    const loginKey = await openLoginKey((await createMember('ana')).token);
    for (const token of [await encode({ token: { loginKey }, secret: 'another' }), 'junk']) {
      expect((await apiClient(token).get('/api/users/me')).status).toBe(401);
    }
  });
});

test('a login with the old password does not outlive a change that is being committed', async () => {
  const { _id, username } = await createMember('zoe');
  let racing: ReturnType<typeof logIn> | undefined;
  await inTransaction(async (session) => {
    await changeUser(_id, { password: 'a new password' }, session);
    await endLoginsOf(_id, { session });
    const conflicts = async () =>
      (await database().admin().serverStatus()).metrics.operation.writeConflicts;
    const before = await conflicts();
    let isAnswered = false;
    racing = logIn(username, PASSWORD).finally(() => (isAnswered = true));
    while (!isAnswered && (await conflicts()) === before);
  });
  expect((await racing!).status).toBe(401);
});
