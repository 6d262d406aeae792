import { ensureAutomatic, noteAutomatic, noteBackup } from '@/lib/platform/backup/records';
import { queueMail } from '@/lib/platform/mail/outbox';
import { settings } from '@/lib/platform/settings';
import { features } from '@/lib/site/features';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember } from '@/lib/testing/factories';
import { withInbox } from '@/lib/testing/smtp';
import { checkVitals } from './checks';
import { readVitals } from './vitals';

withDatabase();
const inbox = withInbox();
afterEach(() => jest.restoreAllMocks());

const MINUTE = 60_000;
const queueOne = () =>
  queueMail({ to: 'ana@example.com', locale: 'en', subject: 'Hi', blocks: [] });

async function check(wanted: string, triesMail = false) {
  const checks = checkVitals(await readVitals(features, { triesMail }), 'en');
  const { state, text, fix = '' } = checks.find(({ name }) => name === wanted)!;
  return `${state}: ${text} ${fix}`.trim();
}

test('work that has waited a quarter of an hour is a problem, by the name of its queue', async () => {
  expect(await check('queues')).toBe('ok: No work is waiting.');
  await queueOne();
  await createAdvert(await createMember('ana'));
  moveClock(14 * MINUTE);
  expect(await check('queues')).toMatch(/^ok: \d tasks are waiting/);
  moveClock(2 * MINUTE);
  expect(await check('queues')).toMatch(
    /^problem: .*“mail” holds 1, the oldest from 16 minutes ago.*“adverts”.*Start the site/,
  );
});

test('a mail server that is down is a problem until it is back, and its error is kept', async () => {
  expect(await check('mail', true)).toBe('ok: No mail is waiting.');
  await inbox.stop();
  expect(await check('mail', true)).toMatch(/^problem: .*ECONNREFUSED.*SMTP_URL/);

  await queueOne();
  await inbox.collect();
  expect(await check('mail')).toMatch(/^problem: .*ECONNREFUSED.* 1 mail is waiting/);
  await inbox.start();
  expect(await check('mail', true)).toMatch(/^warning: .*tries again/);
  await inbox.collect();
  expect(await check('mail')).toMatch(/^ok: No mail is waiting. The last error .*ECONNREFUSED/);
});

test('a refusal stays a problem when its mail has expired, until another gets through', async () => {
  inbox.refuse('ana@example.com', '550 5.4.5');
  await queueOne();
  await inbox.collect();
  moveClock(4 * 24 * 60 * MINUTE);
  await inbox.collect();
  expect(await check('mail', true)).toMatch(/^problem: No mail is waiting.*5\.4\.5.*daily limit/);
  await queueMail({ to: 'ben@example.com', locale: 'en', subject: 'Hi', blocks: [] });
  await inbox.collect();
  expect(await check('mail', true)).toMatch(/^ok/);
});

test.each([
  ['554 5.7.1', /^problem: .*554 5\.7\.1.*MAIL_FROM/],
  ['451 4.7.1', /^warning: 1 mail is waiting.*451/],
  ['550 5.1.1', /^ok: .*550 5\.1\.1/],
])('a refusal with %s is judged by whose fault it is', async (codes, verdict) => {
  inbox.refuse('ana@example.com', codes);
  await queueOne();
  await inbox.collect();
  expect(await check('mail', true)).toMatch(verdict);
  expect(await check('mail')).not.toContain('ana@');
});

test('no mail server and no backup are warnings, and an old backup is a problem', async () => {
  jest.replaceProperty(settings(), 'SMTP_URL', undefined);
  expect(await check('mail', true)).toMatch(/^warning: .*Set SMTP_URL/);
  expect(await check('backup')).toMatch(/^warning: No backup/);
  await noteBackup({ at: new Date(), bytes: 2_500_000 });
  expect(await check('backup')).toMatch(/^ok: .*2\.5 MB/);
  moveClock(9 * 24 * 60 * MINUTE);
  expect(await check('backup')).toMatch(/^problem: .*rastro backup FILE/);
});

test('an automatic backup that was not made is named with its cause, until the next is', async () => {
  const at = new Date();
  await ensureAutomatic();
  await noteBackup({ at, bytes: 2_500_000 });
  const noRoom = { at, neededBytes: 3e9, freeBytes: 2e9 };
  await noteAutomatic({ failure: { kind: 'upgrade', ...noRoom } });
  expect(await check('backup')).toMatch(/^warning: The backup before the upgrade was skipped/);
  await noteAutomatic({ failure: { kind: 'nightly', ...noRoom } });
  expect(await check('backup')).toMatch(/^problem: .*skipped.*3 GB free.*had 2 GB.*2\.5 MB.*Free/);
  await noteAutomatic({ failure: { kind: 'nightly', at, error: 'EROFS' } });
  expect(await check('backup')).toMatch(/^problem: The nightly backup failed .*EROFS/);
  await noteAutomatic({ nightlyAt: at });
  expect(await check('backup')).toMatch(/^ok: /);
});

test('the disk is judged by what is free', async () => {
  const vitals = await readVitals(features);
  expect(vitals.disk.freeBytes).toBeGreaterThan(0);
  const stateWith = (freeBytes?: number) => {
    const disk = { dataBytes: 1, freeBytes, totalBytes: freeBytes && 100e9 };
    return checkVitals({ ...vitals, disk }, 'es').find(({ name }) => name === 'disk')!.state;
  };
  expect([50e9, 9e9, 0.9e9, undefined].map(stateWith)).toEqual(['ok', 'warning', 'problem', 'ok']);
});
