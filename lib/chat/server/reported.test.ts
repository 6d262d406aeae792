import sharp from 'sharp';
import { describeReport } from '@/lib/cli/moderation-text';
import { sweepPhotos } from '@/lib/photos/server/sweep';
import { settings } from '@/lib/platform/settings';
import { listDecisions, listReports } from '@/lib/safety/server/records';
import { formOf, visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { createOperator } from '@/lib/testing/console';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { jpeg } from '@/lib/testing/pictures';
import { withInbox } from '@/lib/testing/smtp';

const DAY = 24 * 60 * 60_000;
const REPORT = {
  reason: 'scam',
  details: 'Odd.',
  name: 'R',
  email: 'r@example.com',
  goodFaith: true,
};

withDatabase();
const inbox = withInbox();

let ana: TestMember, ben: TestMember, chatId: string;

beforeEach(async () => {
  [ana, ben] = await Promise.all([createMember('ana'), createMember('ben')]);
  chatId = (await ben.api.get(`/api/chat/${(await createAdvert(ana))._id}`)).body.chat._id;
});
afterEach(() => {
  delete settings().OPERATOR_EMAIL;
});

const send = async (who: TestMember, body: object): Promise<string> =>
  (await who.api.post(`/api/chat/${chatId}/message`, body)).body.message._id;
const report = (api: TestMember['api'], messageId: string, more = {}) =>
  api.post('/api/reports', { ...REPORT, messageId, ...more });
const handedOver = async () => (await listReports('all'))[0]!.excerpt!.messages;
const exported = async (who: TestMember) => (await who.api.get('/api/users/me/export')).body;

test('a report hands over the message and the five before it, and no other', async () => {
  const ids = [];
  for (let n = 1; n <= 8; n++) ids.push(await send(n % 2 ? ana : ben, { text: `Line ${n}` }));
  await ben.api.post('/api/blocks/ana');
  expect((await report(ben.api, ids[6]!)).status).toBe(201);

  expect(await handedOver()).toMatchObject(
    [2, 3, 4, 5, 6, 7].map((n) => ({ text: `Line ${n}`, isReporters: n % 2 === 0 })),
  );
  const printed = describeReport((await listReports('open'))[0]!);
  expect(printed).toMatch(
    /Earlier .* reporter\n +\| Line 6\n +Reported .* member\n +\| Line 7\n +Member +ana/,
  );
});

test('only who received a message can report it, and only while it is kept', async () => {
  const old = await send(ana, { text: 'Old' });
  const answers = await Promise.all([
    report(visitor, old),
    report(ana.api, old),
    report((await createMember('eva')).api, old),
    report(ben.api, 'nonsense'),
    report(ben.api, old, { username: 'ana' }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([401, 404, 404, 404, 400]);

  moveClock(6 * DAY);
  const recent = await send(ana, { text: 'Recent' });
  moveClock(DAY);
  expect((await report(ben.api, old)).status).toBe(404);
  await report(ben.api, recent);
  expect(await handedOver()).toMatchObject([{ text: 'Recent' }]);
});

test('the operator alone sees its photo, also once the sender has deleted their account', async () => {
  const photo = (await ana.api.post('/api/photos', formOf({ image: await jpeg(1000, 500) }))).body;
  const { _id } = (await report(ben.api, await send(ana, { photoId: photo._id }))).body;
  await ana.api.delete('/api/users/me');
  await sweepPhotos();

  expect(await handedOver()).toEqual([
    { isReporters: false, photoId: photo._id, sentAt: expect.any(Date) },
  ]);
  expect((await listReports('all'))[0]!.photos).toBeUndefined();
  const path = `/api/console/reports/${_id}/photos/${photo._id}`;
  const { body } = await (await createOperator()).send('GET', path);
  expect(await sharp(body).metadata()).toMatchObject({ format: 'webp', width: 800 });
  expect((await ben.api.get(path)).status).toBe(404);
});

test('the copy is in the reporter’s download, and in no mail or decision', async () => {
  settings().OPERATOR_EMAIL = 'operator@example.com';
  const messageId = await send(ana, { text: 'hush' });
  const operator = await createOperator();
  await operator.decide('dismiss-report', (await report(ben.api, messageId)).body._id, 'No harm.');
  await report(ben.api, messageId);
  expect((await exported(ben)).reports[0].excerpt.messages).toMatchObject([{ text: 'hush' }]);
  expect(await exported(ana)).toMatchObject({ reports: [], decisions: [] });

  await operator.decide('suspend-user', ana._id, 'Scams.');
  expect(await listReports('all')).toMatchObject([
    { status: 'dismissed' },
    { status: 'suspended' },
  ]);
  const mails = await inbox.collect();
  expect(JSON.stringify([await listDecisions(), mails.map(({ text }) => text)])).not.toContain(
    'hush',
  );
  const notice = mails.find(({ recipients }) => recipients[0] === 'operator@example.com');
  expect(notice?.text).toContain('It is about a chat message');
});
