import { apiClient, visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { advertForm, createAdvert, createMember, PASSWORD } from '@/lib/testing/factories';

withDatabase();

const ME = '/api/users/me';

test.each(['GET', 'PUT', 'DELETE'])('%s needs a login', async (method) => {
  expect((await visitor.send(method, ME)).status).toBe(401);
});

test('only what is sent changes', async () => {
  const ana = await createMember('ana');
  const { body } = await ana.api.put(ME, {
    username: 'Ana B',
    notices: { chat: false },
    suspended: true,
  });
  expect(body).toMatchObject({
    message: 'Profile updated successfully!',
    user: {
      username: 'Ana B',
      email: ana.email,
      language: 'en',
      notices: { alerts: true, chat: false },
    },
  });
  expect((await ana.api.get(ME)).body.user).toEqual(body.user);
  expect((await ana.api.put(ME, {})).body.message).toBe('You have not modified any data.');
});

test("another member's name or address is refused", async () => {
  const [ana, ben] = [await createMember('ana'), await createMember('ben')];
  expect((await ana.api.put(ME, { username: 'BEN' })).body.message).toBe(
    'The name is already in use',
  );
  expect((await ana.api.put(ME, { email: ben.email })).body.message).toBe(
    'The email is already in use',
  );
  expect((await ana.api.put(ME, { username: 'ANA' })).status).toBe(200);
});

test('adverts follow a rename, and whoever takes the old name gets nothing', async () => {
  const ana = await createMember('ana');
  const { _id } = await createAdvert(ana);
  await ana.api.put(ME, { username: 'anita', email: 'anita@example.com' });
  const newcomer = await createMember('ana');

  expect((await visitor.get(`/api/adverts/${_id}`)).body.results.owner).toBe('anita');
  expect((await visitor.get('/api/users/anita/adverts')).body.results).toHaveLength(1);
  expect((await visitor.get('/api/users/ana/adverts')).body.results).toEqual([]);
  expect((await newcomer.api.put(`/api/adverts/${_id}`, advertForm())).status).toBe(403);
});

test('a new password ends the other logins only', async () => {
  const ana = await createMember('ana');
  const other = apiClient(
    (await visitor.post('/api/login', { username: 'ana', password: PASSWORD })).body.tokenJWT,
  );
  await ana.api.put(ME, { password: 'a new password' });
  expect([(await ana.api.get(ME)).status, (await other.get(ME)).status]).toEqual([200, 401]);
  expect(
    (await visitor.post('/api/login', { username: 'ana', password: 'a new password' })).status,
  ).toBe(200);
});

test.each([
  ['PUT', { password: 'a new password' }],
  ['PUT', { email: 'new@example.com' }],
  ['DELETE', {}],
])('after 15 minutes, %s %j needs the current password', async (method, change) => {
  const ana = await createMember('ana');
  moveClock(15 * 60_000);
  const send = (currentPassword?: string) =>
    ana.api.send(method, ME, { body: { ...change, currentPassword } });

  expect(await send()).toMatchObject({
    status: 403,
    body: { code: 'REAUTH_REQUIRED', message: expect.stringMatching(/log in again/) },
  });
  expect(await send('wrong')).toMatchObject({
    status: 403,
    body: { errors: [{ field: 'currentPassword' }] },
  });
  expect((await ana.api.put(ME, { username: 'anita' })).status).toBe(200);
  expect((await send(PASSWORD)).status).toBe(200);
});
