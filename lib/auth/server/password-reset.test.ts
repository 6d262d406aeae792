import { database } from '@/lib/platform/database';
import { visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createMember, PASSWORD } from '@/lib/testing/factories';
import { withInbox } from '@/lib/testing/smtp';

withDatabase();
const inbox = withInbox();

const ask = (email: string) => visitor.post('/api/auth/forgot-password', { email });
const reset = (token: unknown, password = 'a new password') =>
  visitor.post('/api/auth/reset-password', { token, password });
const logIn = async (password: string) =>
  (await visitor.post('/api/login', { username: 'ana', password })).status;

async function mailedToken() {
  const [mail] = await inbox.collect();
  return /http:\/\/localhost:3000\/reset-password\/([\w-]+)/.exec(mail!.text!)![1]!;
}

test('the link works once, changes the password and ends every login', async () => {
  const ana = await createMember('ana');
  await ask('ANA@example.com');
  const token = await mailedToken();
  for (const name of ['resets', 'tasks']) {
    expect(JSON.stringify(await database().collection(name).find().toArray())).not.toContain(token);
  }

  expect((await reset(token, 'short')).status).toBe(400);
  expect(
    (await Promise.all([reset(token), reset(token)])).map(({ status }) => status).sort(),
  ).toEqual([200, 400]);
  expect((await ana.api.get('/api/users/me')).status).toBe(401);
  expect([await logIn(PASSWORD), await logIn('a new password')]).toEqual([401, 200]);
});

test("the mail is in the member's language, and waits for a mail server that is down", async () => {
  await createMember('ana', 'es');
  await inbox.stop();
  expect((await ask('ana@example.com')).status).toBe(200);
  expect(await inbox.collect()).toEqual([]);
  await inbox.start();
  expect(await inbox.collect()).toMatchObject([
    { subject: 'Restablece tu contraseña de Rastro', recipients: ['ana@example.com'] },
  ]);
});

test('an unknown or throttled address gets the same answer and no mail', async () => {
  await createMember('ana');
  const answers = [await ask('nobody@example.com')];
  for (let count = 0; count < 6; count++) answers.push(await ask('ana@example.com'));
  expect(new Set(answers.map(({ status, body }) => `${status} ${body.message}`)).size).toBe(1);
  expect(await inbox.collect()).toHaveLength(5);
});

test('the link lasts an hour', async () => {
  await createMember('ana');
  await ask('ana@example.com');
  const token = await mailedToken();
  moveClock(60 * 60_000);
  expect((await reset(token)).body.message).toMatch(/expired/);
});

test('a change of address cancels links sent to the old one', async () => {
  const ana = await createMember('ana');
  await ask('ana@example.com');
  const token = await mailedToken();
  await ana.api.put('/api/users/me', { email: 'new@example.com' });
  expect((await reset(token)).status).toBe(400);
});

test.each([undefined, '', null, { $ne: null }])('the token %j resets nobody', async (token) => {
  await createMember('ana');
  await ask('ana@example.com');
  expect((await reset(token)).status).toBe(400);
  expect(await logIn(PASSWORD)).toBe(200);
});
