import { settings } from '@/lib/platform/settings';
import { moderateAdvert } from '@/lib/safety/server/moderation';
import { apiClient, visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import {
  advertForm,
  createAdvert,
  createMember,
  PASSWORD,
  type TestMember,
} from '@/lib/testing/factories';
import { actionsOf, importRows } from '@/lib/testing/imports';
import { withInbox } from '@/lib/testing/smtp';
import { confirmEmail } from '@/lib/users/server/accounts';

withDatabase();
const inbox = withInbox();
afterEach(() => {
  settings().OPERATOR_EMAIL = undefined;
  jest.restoreAllMocks();
});

const HOUR = 60 * 60_000;
const RESEND = '/api/users/me/confirmation';

async function register(username: string, email: string) {
  await visitor.post('/api/register', { username, email, password: PASSWORD });
  const { body } = await visitor.post('/api/login', { username, password: PASSWORD });
  return { ...body.user, api: apiClient(body.tokenJWT) } as TestMember;
}

const forgot = (email: string) => visitor.post('/api/auth/forgot-password', { email });
const report = (subject: object, email: string) =>
  visitor.post('/api/reports', {
    ...subject,
    email,
    reason: 'scam',
    details: 'A prize',
    name: 'Prize',
    goodFaith: true,
  });

test('mail to an address that nobody has confirmed holds nothing that was typed', async () => {
  const spammer = await register('Claim at prize.example', 'victim@example.com');
  const { _id: advertId } = await createAdvert(spammer, { name: 'A prize for you' });
  await forgot(spammer.email);
  await spammer.api.put('/api/users/me', { email: 'other@example.com' });
  for (const subject of [{ advertId }, { username: spammer.username }])
    await report(subject, 'third@example.com');
  await moderateAdvert('remove-advert', advertId, 'It is no piece of furniture');

  const mails = await inbox.collect();
  expect(mails).toHaveLength(8);
  expect(JSON.stringify(mails.map(({ subject, text, html }) => [subject, text, html]))).not.toMatch(
    /prize/i,
  );
  expect(mails.filter(({ text }) => text!.includes('> It is no piece of furniture'))).toHaveLength(
    1,
  );
});

test('a mailbox gets ten a day however it is spelled, and whoever asks for more is told', async () => {
  const members = [];
  for (const email of ['ana+1@gmail.com', 'A.na+2@googlemail.com', 'ana@gmail.com']) {
    members.push(await register(`ana${members.length}`, email));
    for (let again = 0; again < 3; again++) await members.at(-1)!.api.post(RESEND);
  }
  expect(await inbox.collect()).toHaveLength(10);
  const { status, body } = await members[2]!.api.post(RESEND);
  expect([status, body.message]).toEqual([429, expect.stringContaining('10 emails in a day')]);
  const late = { username: 'late', email: 'ana+late@gmail.com', password: PASSWORD };
  expect((await visitor.post('/api/register', late)).body.linkSent).toBe(false);
  moveClock(24 * HOUR);
  await members[2]!.api.post(RESEND);
  expect(await inbox.collect()).toHaveLength(1);
});

test("the operator's address has no bound", async () => {
  settings().OPERATOR_EMAIL = 'operator@example.com';
  const { username } = await createMember('ben');
  for (let count = 0; count < 11; count++) await report({ username }, 'visitor@example.com');
  const recipients = (await inbox.collect()).map(({ recipients }) => recipients[0]![0]);
  expect(recipients.sort().join('')).toBe('o'.repeat(11) + 'v'.repeat(10));
});

test("a stranger who spends every bound cannot stop a member's reset", async () => {
  const ana = await register('ana', 'ana@example.com');
  const sent = [];
  for (let hour = 0; hour < 4; hour++) {
    await inbox.collect();
    moveClock(HOUR);
    for (let count = 0; count < 7; count++) await forgot(ana.email);
    sent.push(await inbox.collect());
  }
  expect(sent.map(({ length }) => length)).toEqual([5, 5, 1, 1]);
  const token = /reset-password\/([\w-]+)/.exec(sent[3]![0]!.text!)![1];
  const reset = await visitor.post('/api/auth/reset-password', { token, password: 'a new one' });
  expect(reset.status).toBe(200);
});

test('requests that sent nothing do not use up the resets of the next hour', async () => {
  const ana = await register('ana', 'ana@example.com');
  const ask = async (times: number, afterMinutes: number) => {
    moveClock(afterMinutes * 60_000);
    for (let count = 0; count < times; count++) await forgot(ana.email);
    return (await inbox.collect()).length;
  };
  await inbox.collect();
  const sent = [await ask(5, 0), await ask(5, 60), await ask(1, 60), await ask(1, 56)];
  expect(sent).toEqual([5, 5, 1, 1]);
  // A new hour begins while the last link can be used, and that link then expires within it.
  expect([await ask(7, 5), await ask(1, 56)]).toEqual([0, 1]);
});

describe('an unconfirmed account', () => {
  const lamps = (count: number) =>
    ['name,price', ...Array.from({ length: count }, (_, at) => `Lamp ${at},5`)].join('\n');

  test('publishes 100 adverts a day by any route, until it confirms its address', async () => {
    const ana = await createMember('ana');
    await ana.api.delete(`/api/adverts/${(await createAdvert(ana))._id}`);
    const rows = await importRows(ana, lamps(101));
    expect(actionsOf(rows)).toEqual([...Array(99).fill('create'), 'error', 'error']);
    expect(rows.at(-1)!.errors[0]!.message).toMatch(/open the link that we emailed you/);
    const { status, headers } = await ana.api.post('/api/adverts', advertForm());
    expect([status, headers.has('retry-after')]).toEqual([429, true]);

    await confirmEmail(ana._id, ana.email);
    expect(actionsOf(await importRows(ana, lamps(101))).slice(-3)).toEqual([
      'same',
      'create',
      'create',
    ]);
  });

  test('has no such limit on a site that cannot send mail', async () => {
    jest.replaceProperty(settings(), 'SMTP_URL', undefined);
    const rows = await importRows(await createMember('ana'), lamps(101));
    expect(actionsOf(rows)).toEqual(Array(101).fill('create'));
  });
});
