import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { createMember, PASSWORD } from '@/lib/testing/factories';

withDatabase();

test.each([
  [{ origin: 'http://localhost:3000' }, 200],
  [{ origin: 'http://127.0.0.1:3000' }, 200],
  [{}, 200],
  [{ origin: 'http://localhost:3001' }, 403],
  [{ origin: 'https://elsewhere.example' }, 403],
  [{ origin: 'null' }, 403],
  [{ 'sec-fetch-site': 'cross-site' }, 403],
])('a write by cookie with %j answers %i, and by bearer 200', async (from, status) => {
  const ana = await createMember('ana');
  const headers = { ...from, cookie: `next-auth.session-token=${ana.token}` } as Record<
    string,
    string
  >;
  expect((await visitor.put('/api/users/me', { language: 'es' }, { headers })).status).toBe(status);
  expect((await ana.api.put('/api/users/me', { language: 'es' }, { headers })).status).toBe(200);
});

test.each(['{"username":', '[]', 'null', '"text"'])(
  'the body %s is a 400 that says so',
  async (body) => {
    expect(await visitor.post('/api/login', body)).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('could not be read') },
    });
  },
);

test('JSON stops at 100 kB', async () => {
  const { status, body } = await visitor.post('/api/login', {
    username: 'a'.repeat(100_000),
    password: 'x',
  });
  expect([status, body.code]).toEqual([413, 'BODY_TOO_LARGE']);
});

test('an unknown call is a JSON 404, and health answers', async () => {
  expect(await visitor.get('/api/nothing/here')).toMatchObject({
    status: 404,
    body: { code: 'NOT_FOUND' },
  });
  expect((await visitor.get('/api/health')).status).toBe(200);
});

test('another origin can log in for a token, but cannot set or clear the cookie', async () => {
  const { username } = await createMember('zoe');
  const from = (origin: string) => ({ headers: { origin } });
  for (const [path, body] of [
    ['/api/login', { username, password: PASSWORD }],
    ['/api/logout', {}],
  ] as const) {
    const own = await visitor.post(path, body, from('http://localhost:3000'));
    const foreign = await visitor.post(path, body, from('https://elsewhere.example'));
    expect([own.status, own.headers.has('set-cookie')]).toEqual([200, true]);
    expect([foreign.status, foreign.headers.has('set-cookie')]).toEqual([200, false]);
  }
});

test('a list of thousands of values is refused under its field', async () => {
  const { api } = await createMember('ana');
  const { status, body } = await api.post('/api/adverts', { tags: Array(5000).fill('Garden') });
  expect([status, body.errors]).toMatchObject([
    400,
    [{ field: 'tags', message: 'A field can have at most 200 values.' }],
  ]);
});
