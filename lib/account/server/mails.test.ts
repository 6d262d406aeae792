import { isResetLinkUsable } from '@/lib/auth/server/password-reset';
import { visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createMember, PASSWORD } from '@/lib/testing/factories';
import { withInbox, type ReceivedMail } from '@/lib/testing/smtp';

withDatabase();
const inbox = withInbox();

const ME = '/api/users/me';
const tokenIn = (mail?: ReceivedMail) =>
  /(?:confirm-email|reset-password)\/(\S+)/.exec(mail!.text!)![1]!;
const received = async () =>
  (await inbox.collect()).map(({ recipients, subject }) => `${recipients}: ${subject}`).sort();

test('registering mails a link that confirms the address', async () => {
  const account = { username: "Ana O'Neill", email: 'ana@peñalba.example', password: PASSWORD };
  await visitor.post('/api/register?lng=es', account);
  const mails = await inbox.collect();
  expect(mails).toMatchObject([{ text: expect.stringContaining('Confirma esta dirección') }]);

  await visitor.put(`${ME}/confirmation`, { token: tokenIn(mails[0]) });
  expect((await visitor.post('/api/login', account)).body.user.emailConfirmed).toBe(true);
});

test.each([
  [{ password: 'a new password' }, ['ana@example.com: Your Rastro password was changed']],
  [
    { email: 'new@example.com' },
    [
      'ana@example.com: Your Rastro email address was changed',
      'new@example.com: Confirm your email address for Rastro',
    ],
  ],
  [
    { email: 'new@example.com', password: 'a new password' },
    [
      'ana@example.com: Your Rastro email address and password were changed',
      'new@example.com: Confirm your email address for Rastro',
    ],
  ],
  [{ email: 'Ana@Example.com', username: 'anita' }, []],
  [{ email: 'ben@example.com', password: 'a new password' }, []],
])('the change %j is told to the old address, if it happened', async (changes, expected) => {
  const [ana] = [await createMember('ana'), await createMember('ben')];
  await ana.api.put(ME, changes);
  expect(await received()).toEqual(expected);
});

test('changes of address cannot flood a stranger with mail', async () => {
  const ana = await createMember('ana');
  const change = async (count: number) =>
    (await ana.api.put(ME, { email: `to${count}@example.com` })).status;
  for (let count = 0; count < 10; count++) expect(await change(count)).toBe(200);
  expect(await change(10)).toBe(429);
});

test('a reset link is usable until it is used or old, and the reset is told', async () => {
  const { email } = await createMember('ana', 'es');
  const newLink = async () => {
    await visitor.post('/api/auth/forgot-password', { email });
    return tokenIn((await inbox.collect())[0]);
  };
  const token = await newLink();
  expect(await isResetLinkUsable(token)).toBe(true);
  await visitor.post('/api/auth/reset-password', { token, password: 'a new password' });
  expect(await isResetLinkUsable(token)).toBe(false);
  expect(await received()).toEqual(['ana@example.com: Tu contraseña de Rastro ha cambiado']);

  const second = await newLink();
  moveClock(60 * 60_000);
  expect(await isResetLinkUsable(second)).toBe(false);
});
