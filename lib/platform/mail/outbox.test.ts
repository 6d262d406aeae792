import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { simpleParser } from 'mailparser';
import { withDatabase } from '@/lib/testing/database';
import { withInbox } from '@/lib/testing/smtp';
import { runTasks, storedTasks } from '@/lib/testing/tasks';
import { inTransaction } from '../database';
import { log } from '../log';
import { settings } from '../settings';
import { eraseTasksOf } from '../tasks/enqueue';
import { claim } from '../tasks/attempt';
import type { Mail, QueuedMail } from './mail';
import { queueMail, sendMail } from './outbox';
import { send } from './transport';

withDatabase();
const inbox = withInbox();
afterEach(() => jest.restoreAllMocks());

const url = 'http://localhost:3000/reset-password/secret-token';
const mail: Mail = {
  to: 'eva@example.com',
  isConfirmed: true,
  locale: 'es',
  subject: 'Tu contraseña',
  blocks: ['Hola, Eva', { action: 'Cambiarla', url }],
};

function setClock(time: number) {
  jest.spyOn(Date, 'now').mockReturnValue(time);
}

describe('a mail', () => {
  it('arrives once as text and HTML, and its content is then forgotten', async () => {
    await queueMail({ ...mail, replyTo: 'ana@example.com' });
    const [received, ...others] = await inbox.collect();

    expect(others).toEqual([]);
    expect(received).toMatchObject({ recipients: [mail.to], subject: mail.subject });
    expect(received!.replyTo?.text).toBe('ana@example.com');
    expect(received!.text).toContain(`Cambiarla:\n${url}\n`);
    expect(received!.html).toContain(`href="${url}"`);
    expect(received!.headers.has('list')).toBe(false);
    expect(await inbox.collect()).toEqual([]);
    expect(JSON.stringify(await storedTasks(sendMail))).not.toMatch(/secret-token|eva@/);
  });

  it("keeps people's text as text in every block and header", async () => {
    const typed = '"><img src=x>\r\nBcc: ana@example.com';
    const blocks = [
      typed,
      { quote: typed },
      { action: typed, url: typed },
      { link: typed, url: typed, detail: typed },
    ];
    await queueMail({ ...mail, subject: typed, blocks, unsubscribeUrl: typed });
    const [received] = await inbox.collect();

    expect(received!.html).not.toContain('<img');
    expect(received!.html).toContain('&#60;img src=x&#62;<br>Bcc');
    expect(received!.text).toContain('> "><img src=x>\n> Bcc');
    expect(received!.recipients).toEqual([mail.to]);
    expect(received!.bcc).toBeUndefined();
  });

  it('offers one-click unsubscribing, and a link in its own language', async () => {
    const oneClickUrl = `http://localhost:3000/api/unsubscribe/${'t'.repeat(120)}`;
    await queueMail({ ...mail, oneClickUrl, unsubscribeUrl: 'http://localhost:3000/stop' });
    const [received] = await inbox.collect();

    expect(received!.headerLines.map(({ line }) => line)).toEqual(
      expect.arrayContaining([
        `List-Unsubscribe: <${oneClickUrl}>`,
        'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
      ]),
    );
    expect(received!.text).toContain('Dejar de recibir estos correos:\nhttp://localhost:3000/stop');
    expect(received!.html).toContain('href="http://localhost:3000/stop"');
  });

  it('is saved as a private file when there is no mail server', async () => {
    const folder = await mkdtemp(path.join(tmpdir(), 'rastro-mail-'));
    jest.replaceProperty(settings(), 'SMTP_URL', undefined);
    jest.replaceProperty(settings(), 'DATA_DIR', folder);
    const info = jest.spyOn(log, 'info');
    await queueMail(mail);
    await runTasks(sendMail);

    const [name] = await readdir(path.join(folder, 'mail'));
    const file = path.join(folder, 'mail', name!);
    expect((await simpleParser(await readFile(file))).text).toContain(url);
    expect((await stat(file)).mode & 0o077).toBe(0);
    expect(info).toHaveBeenCalledWith(expect.stringContaining(file));
    await rm(folder, { recursive: true });
  });
});

describe('queuing', () => {
  it('lets a password reset pass a crowd of digests', async () => {
    const digest = { ...mail, oneClickUrl: 'http://localhost:3000/api/unsubscribe/t' };
    for (let at = 0; at < 30; at++) await queueMail({ ...digest, userId: `member${at}` });
    await queueMail({ ...mail, subject: 'Reset', userId: 'eva' });
    const subjects = (await inbox.collect()).map(({ subject }) => subject);
    expect(subjects.indexOf('Reset')).toBeLessThan(15);
  });

  it('is undone with its transaction', async () => {
    const failing = inTransaction(async (session) => {
      await queueMail(mail, session);
      throw new Error('Rolled back');
    });
    await expect(failing).rejects.toThrow('Rolled back');
    expect(await inbox.collect()).toEqual([]);
  });

  it("is undone by erasing that member, and leaves others' mail", async () => {
    await queueMail({ ...mail, userId: 'eva' });
    await queueMail({ ...mail, userId: 'ana', to: 'ana@example.com' });
    await eraseTasksOf('eva');
    expect(await inbox.collect()).toMatchObject([{ recipients: ['ana@example.com'] }]);
  });
});

describe('delivery', () => {
  it('waits ever longer for a server that is down, then sends the same message', async () => {
    await inbox.stop();
    await queueMail(mail);
    const { letter } = (await storedTasks(sendMail))[0]!.payload as QueuedMail;
    const waits = [];
    for (let attempt = 0, now = Date.now(); attempt < 11; attempt++) {
      setClock(now);
      await runTasks(sendMail);
      const dueAt = (await storedTasks(sendMail))[0]!.runAt.getTime();
      waits.push((dueAt - now) / 1000);
      now = dueAt;
    }
    expect(waits).toEqual([2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600]);

    await inbox.start();
    expect(await inbox.collect()).toMatchObject([{ messageId: letter!.messageId }]);
  });

  it('sends each mail once when several processes run at the same time', async () => {
    const subjects = ['a', 'b', 'c', 'd', 'e', 'f'];
    for (const subject of subjects) await queueMail({ ...mail, subject });
    await Promise.all([runTasks(sendMail), runTasks(sendMail)]);
    expect((await inbox.collect()).map(({ subject }) => subject).sort()).toEqual(subjects);
  });

  it('takes over the claim of a process that died before recording the outcome', async () => {
    // Before the clock stops, since `new Date()` runs on and would make the mail due later.
    await queueMail(mail);
    const now = Date.now();
    setClock(now);
    const [{ _id }] = await storedTasks(sendMail);
    await send((await claim(sendMail, _id))!.payload as QueuedMail);
    const [first, ...whileClaimed] = await inbox.collect();
    expect(whileClaimed).toEqual([]);

    setClock(now + 20_000);
    expect(await inbox.collect()).toMatchObject([{ messageId: first!.messageId }]);
  });

  it.each([
    ['550 5.1.1', 'error', 0],
    ['556 5.1.10', 'error', 0],
    ['452 4.2.2', 'warn', 1],
    ['530 5.7.0', 'warn', 1],
    ['554 5.7.1', 'warn', 1],
    ['553 5.1.8', 'warn', 1],
  ] as const)('logs a %s as %s, without the address, and keeps %i', async (code, level, kept) => {
    const logged = jest.spyOn(log, level);
    inbox.refuse(mail.to, code);
    await queueMail(mail);
    await queueMail({ ...mail, to: 'ana@example.com' });

    expect(await inbox.collect()).toMatchObject([{ recipients: ['ana@example.com'] }]);
    expect(await storedTasks(sendMail)).toHaveLength(kept);
    expect(logged.mock.calls).toMatchObject([
      [{ responseCode: parseInt(code) }, expect.any(String)],
    ]);
    expect(JSON.stringify(logged.mock.calls)).not.toMatch(/secret-token|eva@/);
  });

  it('gives up on a mail that has expired', async () => {
    const logged = jest.spyOn(log, 'error');
    await queueMail({ ...mail, expiresAt: new Date(Date.now() - 1) });

    expect(await inbox.collect()).toEqual([]);
    expect(await storedTasks(sendMail)).toHaveLength(0);
    expect(logged).toHaveBeenCalledWith(expect.anything(), expect.stringContaining('expired'));
  });
});
