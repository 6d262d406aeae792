import { settings } from '@/lib/platform/settings';
import { visitor } from '@/lib/testing/api';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember } from '@/lib/testing/factories';
import { withInbox } from '@/lib/testing/smtp';
import { listReports } from './records';

withDatabase();
const inbox = withInbox();

const REPORT = {
  reason: 'scam',
  details: 'Asks for <b>money</b> first.',
  name: 'Rita Gil',
  email: 'rita@example.com',
  goodFaith: true,
};

beforeEach(() => {
  settings().OPERATOR_EMAIL = 'operator@example.com';
});
afterAll(() => {
  delete settings().OPERATOR_EMAIL;
});

test('a visitor gets a receipt and the operator a mail, each in their own language', async () => {
  const advert = await createAdvert(await createMember('ana'));
  const { status, body } = await visitor.post('/api/reports?lng=es', {
    ...REPORT,
    advertId: advert._id,
  });
  expect(status).toBe(201);

  const mails = await inbox.collect();
  const receipt = mails.find(({ recipients }) => recipients[0] === REPORT.email)!;
  const notice = mails.find(({ recipients }) => recipients[0] === 'operator@example.com')!;
  expect(mails).toHaveLength(2);
  expect(receipt.subject).toBe('Hemos recibido tu denuncia');
  expect(receipt.text).toContain(body._id);
  expect(receipt.text).not.toMatch(/Rita|money/);
  expect(notice.subject).toBe('New report: Scam or fraud');
  expect(notice.text).toContain(REPORT.details);
  expect(notice.text).toContain(`/adverts/${advert._id}/oak-table`);
  expect(notice.text).toContain(`rastro dismiss-report ${body._id}`);
  expect(notice.html).not.toContain('<b>');
});

test('an operator who is a member reads reports in the language of their account', async () => {
  await createMember('operator', 'es');
  await visitor.post('/api/reports', { ...REPORT, username: 'operator' });
  const subjects = (await inbox.collect()).map(({ subject }) => subject);
  expect(subjects).toContain('Nueva denuncia: Estafa o fraude');
});

test('without an operator address the report is still kept and acknowledged', async () => {
  settings().OPERATOR_EMAIL = undefined;
  await createMember('ana');
  await visitor.post('/api/reports', { ...REPORT, username: 'ANA' });
  expect(await inbox.collect()).toMatchObject([{ recipients: [REPORT.email] }]);
  expect(await listReports('open')).toMatchObject([{ subject: { username: 'ana' } }]);
});

test('a report keeps what the advert said, even once it is deleted', async () => {
  const ana = await createMember('ana');
  const advert = await createAdvert(ana);
  await visitor.post('/api/reports', { ...REPORT, advertId: advert._id });
  await ana.api.delete(`/api/adverts/${advert._id}`);
  expect(await listReports('open')).toMatchObject([
    { subject: { advert: { description: 'Seats six.' } }, isAdvertShown: false },
  ]);
});

test.each([
  ['reason', 'boring', 'Choose a reason.'],
  ['details', ' ', 'Explain what is wrong.'],
  ['details', 'x'.repeat(2001), 'The explanation can have at most 2,000 characters.'],
  ['name', undefined, 'Give your name.'],
  ['email', 'a@example.com, b@example.com', 'Please enter a valid email address.'],
  ['goodFaith', false, 'Confirm that you are reporting in good faith.'],
  ['goodFaith', undefined, 'Confirm that you are reporting in good faith.'],
  ['advertId', '0'.repeat(24), 'Name either an advert (advertId) or a member (username).'],
])('refuses a bad %s (case %#)', async (field, value, message) => {
  const { status, body } = await visitor.post('/api/reports', {
    ...REPORT,
    username: 'ana',
    [field]: value,
  });
  expect(status).toBe(400);
  expect(body.errors).toMatchObject([{ field, message }]);
});

test.each([{ advertId: 'nonsense' }, { advertId: '0'.repeat(24) }, { username: 'nobody' }])(
  'answers 404 for %j',
  async (subject) => {
    expect((await visitor.post('/api/reports', { ...REPORT, ...subject })).status).toBe(404);
  },
);

test('allows an address 20 reports an hour', async () => {
  await createMember('ana');
  const send = (address: string) =>
    visitor.post('/api/reports', { ...REPORT, username: 'ana' }, { address });
  for (let count = 0; count < 20; count++) expect((await send('192.0.2.1')).status).toBe(201);
  expect((await send('192.0.2.1')).status).toBe(429);
  expect((await send('192.0.2.2')).status).toBe(201);
});
