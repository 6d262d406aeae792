import { describeDecision } from '@/lib/cli/moderation-text';
import { readRules, setPolicy } from '@/lib/platform/rules';
import { changeRules } from '@/lib/rules/server/rules';
import {
  countOpenReports,
  pageOfClosedReports,
  pageOfDecisions,
  pageOfOpenReports,
} from '@/lib/safety/server/for-operator';
import { listDecisions } from '@/lib/safety/server/records';
import { mailModerators } from '@/lib/safety/server/waiting-mail';
import { DEFAULT_POLICY } from '@/lib/shared/policy';
import { features } from '@/lib/site/features';
import { visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import {
  createModerator,
  createOperator,
  enterWith,
  fileReport,
  spendLink,
} from '@/lib/testing/console';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember } from '@/lib/testing/factories';
import { withInbox } from '@/lib/testing/smtp';
import { runTasks } from '@/lib/testing/tasks';
import { consoleLoginOf, endConsoleLogins, makeConsoleLink } from './access';
import { findAnything } from './find';

withDatabase();
const inbox = withInbox();

const [MAR, LEO] = ['mar@campus.example', 'leo@campus.example'];
const MINUTE = 60_000;
const list = (...addresses: string[]) => changeRules(features, { moderators: addresses.join() });
const ask = (email: unknown, query = '') => visitor.post(`/api/console/enter${query}`, { email });
const linksIn = async () =>
  (await inbox.collect()).map(({ text }) => /http\S+\/console\/enter\/[\w-]+/.exec(text!)![0]);

beforeEach(async () => {
  await list(MAR, LEO);
  await inbox.collect();
});
afterEach(() => setPolicy(DEFAULT_POLICY));

test('the list takes addresses in any case, and one bad address changes nothing', async () => {
  await changeRules(features, { moderators: ` Mar@Campus.example;\n${LEO}, ${MAR}` });
  await expect(list(MAR, 'leo')).rejects.toMatchObject({ key: 'rules.errors.moderators' });
  expect((await readRules()).moderators).toEqual([MAR, LEO]);
  expect(await inbox.collect()).toEqual([]);
});

test('whoever is added is told where to ask, in the language of their account', async () => {
  const { email } = await createMember('ana', 'es');
  await inbox.collect();
  await list(MAR, email);
  expect(await inbox.collect()).toMatchObject([
    {
      recipients: [email],
      subject: 'Ya puedes moderar Rastro',
      text: expect.stringMatching(/\/console\/enter\s/),
    },
  ]);
});

test('any address gets the same answer, and only a moderator’s a link', async () => {
  const [listed, other] = [
    await ask(' MAR@campus.example', '?lng=es'),
    await ask('eva@campus.example', '?lng=es'),
  ];
  expect([listed.status, listed.body]).toEqual([200, other.body]);
  const [mail, ...more] = await inbox.collect();
  expect([mail.recipients, mail.subject, more]).toEqual([
    [MAR],
    'Tu enlace a la consola de Rastro',
    [],
  ]);

  const link = /http\S+\/enter\/[\w-]+/.exec(mail.text!)![0];
  const { cookie } = await enterWith(link);
  expect(await consoleLoginOf(cookie)).toEqual({ moderator: MAR });
  expect((await spendLink(link)).status).toBe(404);
  moveClock(721 * MINUTE);
  expect(await consoleLoginOf(cookie)).toBeNull();
  expect((await ask('mar')).body.errors).toMatchObject([{ field: 'email' }]);
});

test('a stranger who keeps asking neither floods a moderator nor locks them out', async () => {
  for (let asked = 0; asked < 5; asked++) expect((await ask(MAR)).status).toBe(200);
  const links = await linksIn();
  expect(links).toHaveLength(3);
  moveClock(9 * MINUTE);
  expect((await spendLink(links[0])).status).toBe(200);
  moveClock(2 * MINUTE);
  await ask(MAR);
  expect(await linksIn()).toHaveLength(1);

  for (let asked = 1; asked < 20; asked++) await ask(`guess${asked}@campus.example`);
  expect([(await ask(LEO)).status, (await ask('eva@campus.example')).status]).toEqual([429, 429]);
});

test('taking an address off ends its logins and links, and putting it back revives none', async () => {
  const [mar, leo, operator] = [
    await createModerator(MAR),
    await createModerator(LEO),
    await createOperator(),
  ];
  const unused = await makeConsoleLink(MAR);
  await list(LEO);
  // As by a process that has not heard of it yet.
  const late = await makeConsoleLink(MAR);
  expect((await spendLink(late)).status).toBe(404);
  await ask(MAR);
  expect(await inbox.collect()).toEqual([]);

  await list(LEO, MAR);
  expect([(await spendLink(unused)).status, (await spendLink(late)).status]).toEqual([404, 404]);
  const logins = await Promise.all(
    [mar, leo, operator].map(({ cookie }) => consoleLoginOf(cookie)),
  );
  expect(logins).toEqual([null, { moderator: LEO }, {}]);
  expect(await endConsoleLogins()).toBe(2);
});

test('decisions name who took them, but never to the member or the reporter', async () => {
  const ana = await createMember('ana');
  const adverts = [await createAdvert(ana), await createAdvert(ana), await createAdvert(ana)];
  await fileReport({ advertId: adverts[0]._id });
  await inbox.collect();
  const deciders = [await createModerator(MAR), await createModerator(LEO), await createOperator()];
  await Promise.all(
    deciders.map(({ decide }, at) => decide('remove-advert', adverts[at]._id, `Rule ${at}`)),
  );

  const log = (await listDecisions()).map(describeDecision).join('\n');
  for (const [at, name] of [MAR, LEO, 'the operator'].entries())
    expect(log).toMatch(RegExp(`Rule ${at}\n( +Reports.*\n)? +By +${name}`));
  const mails = await inbox.collect();
  expect(mails).toHaveLength(4);
  const exported = (await ana.api.get('/api/users/me/export')).body;
  expect(exported.decisions).toHaveLength(3);
  expect(JSON.stringify([mails, exported])).not.toContain('campus.example');
});

test('a moderator’s log has no change of rules, export or erasure', async () => {
  const [ana, operator] = [await createMember('ana'), await createOperator()];
  await operator.decide('suspend-user', ana._id, 'Spam.');
  await operator.send('GET', `/api/console/members/${ana._id}/export`);
  const logOf = async (moderator?: string) =>
    (await pageOfDecisions({ moderator }, { page: 1, limit: 9 })).results;
  expect(await logOf(MAR)).toMatchObject([{ action: 'suspend-user' }]);
  const whole = await logOf();
  expect(whole.map(({ action }) => action)).toEqual([
    'export-user',
    'suspend-user',
    'change-rules',
  ]);
  expect((await findAnything(String(whole[2]._id), { moderator: MAR })).decisions).toEqual([]);
});

test('a moderator neither reads nor settles a report on their own account', async () => {
  const member = await createMember('ana');
  await list(member.email, LEO);
  await inbox.collect();
  const advert = await createAdvert(member);
  const reportId = await fileReport({ advertId: advert._id });
  const [own, other, paging] = [
    { moderator: member.email },
    { moderator: LEO },
    { page: 1, limit: 9 },
  ];
  const [ana, leo] = await Promise.all([createModerator(member.email), createModerator(LEO)]);

  await runTasks(mailModerators);
  const told = (await inbox.collect()).filter(({ subject }) => subject?.includes('waiting'));
  expect(told).toMatchObject([{ recipients: [LEO] }]);
  expect([await countOpenReports(own), await countOpenReports(other)]).toEqual([0, 1]);
  expect((await pageOfOpenReports(own, paging, { memberId: member._id })).results).toEqual([]);
  expect((await ana.decide('dismiss-report', reportId)).status).toBe(403);

  expect((await leo.decide('dismiss-report', reportId)).status).toBe(201);
  expect((await pageOfClosedReports(own, paging)).results).toEqual([]);
  expect((await pageOfClosedReports(other, paging)).results).toHaveLength(1);
  expect((await pageOfDecisions(own, paging)).results).toEqual([]);
  expect(await findAnything(reportId, own)).toMatchObject({ reports: [], decisions: [] });

  await leo.decide('remove-advert', advert._id, 'Stolen');
  expect((await ana.decide('reinstate-advert', advert._id)).status).toBe(403);
  expect((await visitor.get(`/api/adverts/${advert._id}`)).status).toBe(404);
});
