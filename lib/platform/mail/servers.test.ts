import { once } from 'node:events';
import { Socket, type AddressInfo } from 'node:net';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { withDatabase } from '@/lib/testing/database';
import { runTasks, storedTasks } from '@/lib/testing/tasks';
import { readSettings, settings } from '../settings';
import { tasks } from '../tasks/model';
import { queueMail, sendMail } from './outbox';
import { lastMailFailure, openMailFailure } from './status';
import { tryMailServer } from './trial';

withDatabase();

const PASSWORD = 'a/b#c?d@e+100%';
let server: SMTPServer;
let arrivals: { secure: boolean; user: unknown }[];

/** Sends one mail to a server that signs its own certificate. `PORT` in `url` stands for its port. */
async function sendThrough(url: string, options: SMTPServerOptions = {}) {
  arrivals = [];
  server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    logger: false,
    onAuth: ({ username, password }, _session, done) =>
      password === PASSWORD ? done(null, { user: username }) : done(new Error('Wrong password')),
    onData: (stream, { secure, user }, done) =>
      stream.resume().on('end', () => (arrivals.push({ secure, user }), done())),
    ...options,
  }).on('error', () => {});
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const port = String((listener.address() as AddressInfo).port);
  settings().SMTP_URL = readSettings({ SMTP_URL: url.replace('PORT', port) }).SMTP_URL;
  await queueMail({ to: 'author@example.com', locale: 'en', subject: 'Hello', blocks: [] });
  await runTasks(sendMail);
}

const refusal = (responseCode: number, words: string) =>
  Object.assign(new Error(words), { responseCode });
const waiting = async () => (await storedTasks(sendMail)).length;

afterEach(async () => {
  settings().MAIL_FROM = undefined;
  jest.restoreAllMocks();
  await new Promise<void>((resolve) => server.close(resolve));
});

test('a relay on loopback gets its mail over STARTTLS', async () => {
  await sendThrough('smtp://127.0.0.1:PORT');
  expect(arrivals).toMatchObject([{ secure: true }]);
  expect(await lastMailFailure()).toBeUndefined();
});

test.each([
  ['STARTTLS', 'smtp', PASSWORD],
  ['implicit TLS', 'smtps', PASSWORD],
  ['an escaped password', 'smtps', encodeURIComponent(PASSWORD)],
])('logs in with %s', async (_name, scheme, password) => {
  const options = { secure: scheme === 'smtps', authOptional: false };
  await sendThrough(`${scheme}://ana@example.com:${password}@127.0.0.1:PORT`, options);
  expect(arrivals).toEqual([{ secure: true, user: 'ana@example.com' }]);
});

test('a certificate that is checked and not trusted keeps the mail, and says why', async () => {
  await sendThrough('smtp://127.0.0.1:PORT?tls.rejectUnauthorized=true');
  expect(await waiting()).toBe(1);
  expect((await lastMailFailure())?.reason).toMatch(/certificate/);
});

test('a wrong password keeps the mail, and the wait grows to four hours', async () => {
  await sendThrough('smtp://ana:wrong@127.0.0.1:PORT');
  expect(await lastMailFailure()).toMatchObject({
    kind: 'setup',
    code: 'EAUTH',
    responseCode: 535,
  });

  await tasks().updateOne({}, { $set: { attempts: 13, runAt: new Date() } });
  await runTasks(sendMail);
  const [{ runAt, failure }] = await storedTasks(sendMail);
  expect((+runAt - +failure!.at) / 3_600_000).toBeCloseTo(4);
});

test('a server has ten minutes to answer', async () => {
  const setTimeout = jest.spyOn(Socket.prototype, 'setTimeout');
  await sendThrough('smtp://127.0.0.1:PORT', { disabledCommands: ['STARTTLS'] });
  expect(setTimeout).toHaveBeenCalledWith(600_000);
});

test.each([
  [550, 'No such user <author@example.com>', 'final', 0],
  [553, 'Mailbox name not allowed', 'final', 0],
  [552, '5.2.2 Over quota', 'final', 0],
  [550, 'relay not permitted', 'setup', 1],
  [550, 'Sender verify failed', 'setup', 1],
  [550, '5.4.5 Daily user sending limit exceeded', 'setup', 1],
  [550, '5.1.1 Sender address rejected: User unknown', 'setup', 1],
  [550, 'Not today', 'setup', 1],
  [450, 'Greylisted', 'passing', 1],
])('"%i %s" for a recipient is %s', async (code, words, kind, kept) => {
  await sendThrough('smtp://127.0.0.1:PORT', {
    onRcptTo: (_to, _session, done) => done(refusal(code, words)),
  });
  expect(await waiting()).toBe(kept);
  expect(await lastMailFailure()).toMatchObject({ kind, responseCode: code });
  expect(JSON.stringify(await lastMailFailure())).not.toContain('@');
});

test.each([
  [550, '5.4.5 Daily user sending limit exceeded'],
  [554, '5.2.252 SendAsDenied'],
  [554, 'Message rejected: Email address is not verified'],
])('"%i %s" for the text keeps the mail', async (code, words) => {
  await sendThrough('smtp://127.0.0.1:PORT', {
    onData: (stream, _session, done) => stream.resume().on('end', () => done(refusal(code, words))),
  });
  expect(await waiting()).toBe(1);
  expect(await openMailFailure()).toMatchObject({ kind: 'setup', responseCode: code });
});

test('a trial sends nothing, and finds a refused sender or login', async () => {
  await sendThrough(`smtp://ana:${PASSWORD}@127.0.0.1:PORT`, {
    closeTimeout: 1,
    onMailFrom: ({ address }, _session, done) =>
      done(address.startsWith('no-reply') ? undefined : refusal(553, 'Not yours')),
  });
  const url = settings().SMTP_URL!;
  expect(await tryMailServer(url)).toBeUndefined();
  expect(await tryMailServer(url.replace(/ana:.*@/, 'ana:wrong@'))).toMatchObject({
    code: 'EAUTH',
  });
  settings().MAIL_FROM = 'Shop <shop@example.com>';
  expect(await tryMailServer(url)).toMatchObject({ kind: 'setup', responseCode: 553 });
  expect(arrivals).toHaveLength(1);
});
