import { noteBackup } from '@/lib/platform/backup/records';
import { noteFailure } from '@/lib/platform/mail/status';
import { CURRENT_FORMAT, formatCollection } from '@/lib/platform/migrations/migrate';
import { settings } from '@/lib/platform/settings';
import { features } from '@/lib/site/features';
import { createOperator } from '@/lib/testing/console';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember } from '@/lib/testing/factories';
import { withPolicy } from '@/lib/testing/policy';
import { withInbox } from '@/lib/testing/smtp';
import { readChecklist } from './checklist';
import { readVitals } from './vitals';

withDatabase();
const inbox = withInbox();

let operator: Awaited<ReturnType<typeof createOperator>>;
beforeEach(async () => {
  operator = await createOperator();
});
afterEach(() => jest.restoreAllMocks());

const checklist = async () => readChecklist(await readVitals(features), 'en');
const ticked = async () =>
  (await checklist()).steps.filter(({ isDone }) => isDone).map(({ name }) => name);
const textOf = async (step: string) =>
  (await checklist()).steps.find(({ name }) => name === step)!.text;
const sendTest = (to = 'olga@example.com') =>
  operator.send('POST', '/api/console/test-mail', { body: { to } });
const set = (values: object) => {
  for (const [name, value] of Object.entries(values)) {
    const all: Record<string, unknown> = settings();
    all[name] ??= undefined;
    jest.replaceProperty(all, name, value);
  }
};

test('nothing is ticked on an empty site, and only a default can be ticked by hand', async () => {
  expect(await ticked()).toEqual([]);
  const mark = async (name: string) =>
    (await operator.send('PUT', `/api/console/checklist/${name}`)).status;
  for (const name of ['region', 'look', 'joining', 'folded']) expect(await mark(name)).toBe(200);
  for (const name of ['mail', 'backups']) expect(await mark(name)).toBeGreaterThanOrEqual(400);
  expect(await ticked()).toEqual(['region', 'look', 'joining']);
  expect((await checklist()).isFolded).toBe(true);
});

test('a look needs a name, and joining by domain needs a domain', async () => {
  withPolicy({ colour: '#8c1515', joining: 'domains' });
  expect(await ticked()).toEqual([]);
  expect(await textOf('joining')).toContain('Only those who are invited');
  withPolicy({ colour: '#8c1515', joining: 'domains', domains: ['campus.example'] });
  set({ SITE_NAME: 'Campus swap' });
  expect(await ticked()).toEqual(['look', 'joining']);
});

test('mail is ticked by a test message, until the sender changes or mail fails', async () => {
  expect((await sendTest()).status).toBe(200);
  expect(await inbox.collect()).toMatchObject([
    { recipients: ['olga@example.com'], subject: 'A test from Rastro' },
  ]);
  expect(await ticked()).toEqual(['mail']);

  await noteFailure({ kind: 'setup', code: 'EAUTH', responseCode: 535 });
  expect(await ticked()).toEqual([]);
  await sendTest();
  expect(await ticked()).toEqual(['mail']);
  set({ MAIL_FROM: 'other@example.com' });
  expect(await ticked()).toEqual([]);
});

test('a rehearsal does not claim that the mail server took a test', async () => {
  await formatCollection().insertOne({ _id: 'format', version: CURRENT_FORMAT, isRehearsal: true });
  expect((await sendTest()).body.message).toContain('restored as a rehearsal');
  expect([await inbox.collect(), await ticked()]).toEqual([[], []]);
});

test('a test that fails says why, takes the tick away and leaves nothing in the queue', async () => {
  await sendTest();
  inbox.refuse('gone@example.com', '550 5.1.1');
  expect((await sendTest('gone@example.com')).body.message).toMatch(/that address.*5\.1\.1/);
  expect((await sendTest('gone')).body.errors).toMatchObject([{ field: 'to' }]);
  await inbox.stop();
  expect((await sendTest()).body.message).toMatch(/cannot be used.*ECONNREFUSED/);
  expect(await ticked()).toEqual([]);
  await inbox.start();
  expect(await inbox.collect()).toHaveLength(1);
  set({ SMTP_URL: undefined });
  expect((await sendTest()).body.message).toContain('There is no mail server');
});

test('the legal step needs both texts and an operator', async () => {
  const write = (body: object) => operator.send('PUT', '/api/console/texts/es', { body });
  await write({ terms: 'Condiciones', legalNotice: 'Aviso' });
  expect(await textOf('legal')).toContain('OPERATOR_NAME');
  set({ OPERATOR_NAME: 'Olga', OPERATOR_EMAIL: 'olga@example.com' });
  expect(await ticked()).toEqual(['legal']);
  await write({ terms: '' });
  expect(await ticked()).toEqual([]);
});

test('backups need a recent one, and stock something that can be had', async () => {
  const ana = await createMember('Ana');
  await createAdvert(ana, { type: 'buy' });
  await noteBackup({ at: new Date(Date.now() - 9 * 24 * 60 * 60_000), bytes: 1 });
  expect(await ticked()).toEqual([]);
  const advert = await createAdvert(ana);
  await noteBackup({ at: new Date(), bytes: 1 });
  expect(await ticked()).toEqual(['backups', 'stock']);
  await ana.api.patch(`/api/adverts/${advert._id}/toggle-sold`);
  expect(await ticked()).toEqual(['backups']);
});
