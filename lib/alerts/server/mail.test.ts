import { settings } from '@/lib/platform/settings';
import { formOf, visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { withInbox, type ReceivedMail } from '@/lib/testing/smtp';
import { confirmEmail } from '@/lib/users/server/accounts';
import { runTasks } from '@/lib/testing/tasks';

withDatabase();
const inbox = withInbox();

const MINUTE = 60_000;
const ALL_ON = { alerts: true, chat: true, favorites: true, deals: true };

let ana: TestMember;
let ben: TestMember;
beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('ana', 'es'), createMember('ben')]);
});

/** Runs every task as two processes would, and returns the mail that arrives. */
async function newMail(): Promise<ReceivedMail[]> {
  await runTasks();
  return inbox.collect();
}

const subjects = async () => (await newMail()).map(({ subject }) => subject);
const profile = async () => (await ana.api.get('/api/users/me')).body.user;

function oneClickUrl({ headerLines }: ReceivedMail): string {
  const lines = headerLines.map(({ line }) => line);
  expect(lines).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  return /^List-Unsubscribe: <(.+)>$/m.exec(lines.join('\n'))![1]!;
}

describe('confirming an address', () => {
  const PATH = '/api/users/me/confirmation';

  async function mailedToken(): Promise<string> {
    await ana.api.post(PATH);
    const [mail] = await inbox.collect();
    return /\/confirm-email\/([\w-]+)/.exec(mail!.text!)![1]!;
  }

  test('takes the link, which needs no login and works once', async () => {
    const token = await mailedToken();
    expect((await profile()).emailConfirmed).toBe(false);
    expect((await visitor.put(PATH, { token })).status).toBe(200);
    expect((await profile()).emailConfirmed).toBe(true);
    expect((await visitor.put(PATH, { token })).status).toBe(400);
    await ana.api.post(PATH);
    expect(await inbox.collect()).toEqual([]);
  });

  test('fails after a day, or once the address has changed hands', async () => {
    const forOldAddress = await mailedToken();
    await ana.api.put('/api/users/me', { email: 'new@example.com' });
    await ben.api.put('/api/users/me', { email: ana.email });
    await inbox.collect();
    expect((await visitor.put(PATH, { token: forOldAddress })).status).toBe(400);
    const token = await mailedToken();
    moveClock(24 * 60 * MINUTE);
    expect((await visitor.put(PATH, { token })).status).toBe(400);
  });

  test('is throttled', async () => {
    const limits = jest.replaceProperty(settings(), 'RATE_LIMITS', 'on');
    const statuses = [];
    for (let sent = 0; sent < 6; sent++) statuses.push((await ana.api.post(PATH)).status);
    limits.restore();
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  });
});

describe('digests', () => {
  beforeEach(async () => {
    await confirmEmail(ana._id, ana.email);
    await ana.api.post('/api/searches', { query: 'name=table' });
  });

  test("leave at once, then at most hourly, in the member's language", async () => {
    await createAdvert(ben, { name: 'Mesa <b>roja</b>' });
    const mails = await newMail();
    expect(mails).toMatchObject([
      { recipients: [ana.email], subject: 'Novedad para ti: Mesa <b>roja</b>' },
    ]);
    expect(mails[0]!.html).not.toContain('<b>');

    await createAdvert(ben, { name: 'Second table' });
    const sold = await createAdvert(ben, { name: 'Sold table' });
    moveClock(59 * MINUTE);
    await createAdvert(ben, { name: 'Third table' });
    expect(await subjects()).toEqual([]);
    await ben.api.patch(`/api/adverts/${sold._id}/toggle-sold`);

    moveClock(MINUTE);
    const later = await newMail();
    expect(later).toMatchObject([{ subject: '2 anuncios nuevos para ti' }]);
    expect(later[0]!.text!.match(/\w+ table/g)).toEqual(['Third table', 'Second table']);
    moveClock(60 * MINUTE);
    expect(await subjects()).toEqual([]);
  });

  test.each([{ notices: { alerts: false } }, { email: 'new@example.com' }])(
    'stop after %j',
    async (change) => {
      await ana.api.put('/api/users/me', change);
      await inbox.collect();
      await createAdvert(ben);
      expect(await subjects()).toEqual([]);
    },
  );

  test('stop on one click, but not for a scanner or an altered token', async () => {
    await createAdvert(ben);
    const url = oneClickUrl((await newMail())[0]!);
    const opened = await visitor.get(url);
    expect([opened.status, opened.headers.get('location')]).toEqual([303, url.replace('/api', '')]);
    expect((await visitor.post(url.replace(ana._id, ben._id))).status).toBe(404);
    expect((await visitor.post(url.replace('alerts-', 'chat-'))).status).toBe(404);
    expect((await profile()).notices).toEqual(ALL_ON);

    expect((await visitor.post(url, formOf({ 'List-Unsubscribe': 'One-Click' }))).status).toBe(200);
    expect((await profile()).notices).toEqual({ ...ALL_ON, alerts: false });
  });
});

describe('chat notices', () => {
  let chatId: string;
  const write = (text: string) => ben.api.post(`/api/chat/${chatId}/message`, { text });
  beforeEach(async () => {
    chatId = (await ben.api.get(`/api/chat/${(await createAdvert(ana))._id}`)).body.chat._id;
    await write('Is it still there?');
  });

  test('leave once per chat after ten minutes, and can be stopped on one click', async () => {
    await confirmEmail(ana._id, ana.email);
    moveClock(9 * MINUTE);
    await write('Hello?');
    expect(await subjects()).toEqual([]);
    moveClock(MINUTE);
    const mails = await newMail();
    expect(mails).toMatchObject([
      { recipients: [ana.email], subject: 'ben te ha escrito sobre «Oak table»' },
    ]);
    expect(mails[0]!.text).toContain('> Is it still there?');
    expect(mails[0]!.text).toContain(`/chat/room/${chatId}`);
    await write('Anyone?');
    moveClock(90 * MINUTE);
    expect(await subjects()).toEqual([]);

    await visitor.post(oneClickUrl(mails[0]!));
    await ana.api.get(`/api/chat/${chatId}/messages`);
    await write('One more thing');
    moveClock(10 * MINUTE);
    expect(await subjects()).toEqual([]);
    expect((await profile()).notices).toEqual({ ...ALL_ON, chat: false });
  });

  test('do not quote a likely scam', async () => {
    await confirmEmail(ana._id, ana.email);
    await ana.api.get(`/api/chat/${chatId}/messages`);
    await write('I have paid. Collect your money at https://pay.example/claim');
    moveClock(10 * MINUTE);
    expect((await newMail())[0]!.text).not.toContain('pay.example');
  });

  test('never go to an unconfirmed address', async () => {
    moveClock(10 * MINUTE);
    expect(await subjects()).toEqual([]);
  });
});
