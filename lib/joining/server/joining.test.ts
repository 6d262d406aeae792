import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { erasureTask } from '@/lib/account/server/deletion';
import { eraseUnconfirmed } from '@/lib/account/server/expiry';
import { database } from '@/lib/platform/database';
import { settings } from '@/lib/platform/settings';
import { changeRules } from '@/lib/rules/server/rules';
import { features } from '@/lib/site/features';
import { allCalls } from '@/lib/site/openapi';
import { apiClient, visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { createOperator } from '@/lib/testing/console';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, PASSWORD } from '@/lib/testing/factories';
import { withPolicy } from '@/lib/testing/policy';
import { withInbox } from '@/lib/testing/smtp';
import { runTasks } from '@/lib/testing/tasks';
import { joiningWarning } from './warnings';

withDatabase();
const inbox = withInbox();

const DAY_MS = 24 * 60 * 60_000;
const INVITATIONS = '/api/console/invitations';
const byDomain = () =>
  withPolicy({ joining: 'domains', domains: ['campus.example', 'xn--logroo-0wa.example'] });

const join = (username: string, email: string, invitation?: string) =>
  visitor.post('/api/register', { username, email, password: PASSWORD, invitation });

async function logIn(username: string, password = PASSWORD) {
  return apiClient((await visitor.post('/api/login', { username, password })).body.tokenJWT);
}

async function invite(body = {}) {
  const made = (await (await createOperator()).send('POST', INVITATIONS, { body })).body;
  return { ...made, code: new URL(made.url).searchParams.get('invitation') };
}

async function listed() {
  return (await (await createOperator()).send('GET', INVITATIONS)).body.results;
}

async function mailedToken(folder: string) {
  const texts = (await inbox.collect()).map(({ text }) => text).join();
  return new RegExp(`/${folder}/([\\w-]+)`).exec(texts)![1]!;
}

const isMember = async (api: typeof visitor) => (await api.get('/api/favorites')).status === 200;

describe('by domain', () => {
  beforeEach(byDomain);

  test.each([
    ['ana@campus.example', 201],
    ['Ana@Arts.CAMPUS.example', 201],
    ['ana@logroño.example', 201],
    ['ana@xn--logroo-0wa.example', 201],
    ['ana@offcampus.example', 403],
    ['ana@campus.example.org', 403],
    ['campus.example@example.org', 403],
    ['ana@campus.example/.example.org', 400],
  ])('%s is answered %i', async (email, status) => {
    expect((await join('ana', email)).status).toBe(status);
  });

  test('a refusal says who may, and not whether the name or the address is a member’s', async () => {
    await createMember('ana');
    expect((await join('ana', 'ana@example.com')).body).toMatchObject({
      code: 'NOT_INVITED',
      message: expect.stringContaining('campus.example, logroño.example'),
    });
  });

  test('a newcomer has a visitor’s rights and their own account until they confirm', async () => {
    expect((await join('ana', 'ana@campus.example')).body.user.mustConfirm).toBe(true);
    const ana = await logIn('ana');
    for (const { method, path, access } of allCalls) {
      if (access !== 'member' || /users\/me(?!\/facts)|consequences/.test(path)) continue;
      const { status, body } = await ana.send(method, path.replace(/\{\w+\}/g, 'a'.repeat(24)));
      expect([path, status, body.code]).toEqual([path, 403, 'EMAIL_UNCONFIRMED']);
    }
    for (const path of ['/api/adverts', '/api/users/me', '/api/users/me/export'])
      expect((await ana.get(path)).status).toBe(200);
    expect((await visitor.get('/api/users/ana')).status).toBe(404);

    await visitor.put('/api/users/me/confirmation', { token: await mailedToken('confirm-email') });
    expect(await isMember(ana)).toBe(true);
    expect((await visitor.get('/api/users/ana')).status).toBe(200);
  });

  test('a newcomer is no shop’s helper, since the account may yet pass to the address’s owner', async () => {
    const shop = await createMember('shop');
    await join('eve', 'ana@campus.example');
    expect((await shop.api.post('/api/helpers/eve')).status).toBe(404);
  });

  test('a newcomer sets no price of delivery, which would fix the site’s currency', async () => {
    await join('ana', 'ana@campus.example');
    const ana = await logIn('ana');
    const { body } = await ana.put('/api/users/me', { delivery: { radiusKm: 5, price: 9 } });
    expect(body.code).toBe('EMAIL_UNCONFIRMED');
  });

  test('a newcomer can finish joining by invitation, and a repeat spends no use', async () => {
    await join('ana', 'ana@campus.example');
    const [ana, { code }] = [await logIn('ana'), await invite({ uses: 2 })];
    const accept = async (invitation: string) =>
      (await ana.post('/api/users/me/invitation', { invitation })).status;
    expect([await accept('none'), await isMember(ana)]).toEqual([403, false]);
    expect([await accept(code), await accept(code), await isMember(ana)]).toEqual([200, 200, true]);
    expect(await listed()).toMatchObject([{ usesLeft: 1 }]);
  });

  test('a newcomer goes after 7 days, unless they hold a live link', async () => {
    await createMember('earlier');
    for (const name of ['ana', 'ben']) await join(name, `${name}@campus.example`);
    const left = async () => {
      await eraseUnconfirmed(features);
      return database().collection('users').distinct('username');
    };
    moveClock(6.5 * DAY_MS);
    expect(await left()).toEqual(['ana', 'ben', 'earlier']);
    await (await logIn('ben')).post('/api/users/me/confirmation');
    moveClock(0.75 * DAY_MS);
    expect(await left()).toEqual(['ben', 'earlier']);
  });

  test('an expiry is not noted beside the backups, of which a later one may hold a member', async () => {
    const folder = mkdtempSync(`${tmpdir()}/rastro-backups-`);
    settings().BACKUP_DIR = folder;
    await join('ana', 'ana@campus.example');
    moveClock(8 * DAY_MS);
    await eraseUnconfirmed(features);
    moveClock(DAY_MS);
    await runTasks(erasureTask(() => features));
    expect(readdirSync(folder)).toEqual([]);

    await join('ana', 'ana@campus.example');
    await (await logIn('ana')).delete('/api/users/me', {});
    expect(readdirSync(`${folder}/erased`)).toHaveLength(1);
    settings().BACKUP_DIR = undefined;
    rmSync(folder, { recursive: true });
  });

  test('a newcomer can log out, and delete their account', async () => {
    await join('ana', 'ana@campus.example');
    const first = await logIn('ana');
    await first.post('/api/logout');
    expect((await first.get('/api/users/me')).status).toBe(401);
    expect((await (await logIn('ana')).delete('/api/users/me', {})).status).toBe(200);
    expect((await join('ana', 'ana@campus.example')).status).toBe(201);
  });

  test('an earlier member stays though unconfirmed, and only a new address must pass', async () => {
    const ana = await createMember('ana');
    await createAdvert(ana);
    const change = (email: string) => ana.api.put('/api/users/me', { email });
    expect((await change('ana@example.com')).status).toBe(200);
    expect((await change('ana@example.org')).body).toMatchObject({
      code: 'NOT_INVITED',
      errors: [{ field: 'email', message: expect.stringContaining('campus.example') }],
    });
    expect((await change('ana@campus.example')).status).toBe(200);
    expect(await isMember(ana.api)).toBe(true);
  });

  test('a newcomer cannot swap the address for an outside one, whatever the rule becomes', async () => {
    await join('eve', 'ana@campus.example');
    const eve = await logIn('eve');
    const change = () => eve.put('/api/users/me', { email: 'eve@example.org' });
    expect((await change()).status).toBe(403);
    withPolicy({ joining: 'invitation' });
    expect((await change()).status).toBe(403);
    expect(await isMember(eve)).toBe(false);
  });

  test('the owner of an address takes it from someone who registered with it', async () => {
    await join('eve', 'ana@campus.example');
    const eve = await logIn('eve');
    expect((await inbox.collect())[0]!.text).toContain('do not confirm');
    expect((await join('ana', 'ana@campus.example')).status).toBe(409);

    await visitor.post('/api/auth/forgot-password', { email: 'ana@campus.example' });
    const reset = { token: await mailedToken('reset-password'), password: 'now it is mine' };
    await visitor.post('/api/auth/reset-password', reset);
    expect(await isMember(await logIn('ana@campus.example', reset.password))).toBe(true);
    expect((await eve.get('/api/users/me')).status).toBe(401);
  });

  test('an invitation admits any address at once, and a dead one leaves the domain to decide', async () => {
    const { code } = await invite();
    await join('ana', 'ana@example.org', code);
    await join('bea', 'bea@campus.example', code);
    expect(await isMember(await logIn('ana'))).toBe(true);
    expect((await (await logIn('bea')).get('/api/favorites')).status).toBe(403);
  });

  test('with no domain listed, only an invitation admits', async () => {
    withPolicy({ joining: 'domains' });
    expect((await join('ana', 'ana@campus.example')).body.message).toMatch(/need an invitation/);
    expect((await join('ana', 'ana@campus.example', (await invite()).code)).status).toBe(201);
  });
});

describe('by invitation', () => {
  beforeEach(() => withPolicy({ joining: 'invitation', domains: ['campus.example'] }));

  test('nobody joins without one, at a listed domain either', async () => {
    for (const code of [undefined, '', 'made-up'])
      expect((await join('ana', 'ana@campus.example', code)).body.code).toBe('NOT_INVITED');
  });

  test('it works once and for 14 days, and its code is not stored', async () => {
    const [first, second] = [await invite(), await invite()];
    const stored = await database().collection('invitations').find().toArray();
    expect(JSON.stringify(stored)).not.toContain(first.code);

    moveClock(14 * DAY_MS - 60_000);
    expect((await join('ana', 'ana@example.org', first.code)).status).toBe(201);
    expect((await join('bea', 'bea@example.org', first.code)).body.message).toMatch(/used up/);
    moveClock(120_000);
    expect((await join('bea', 'bea@example.org', second.code)).status).toBe(403);
    expect(await listed()).toEqual([]);
  });

  test('whoever sends it again after a lost answer is told to log in', async () => {
    const { code } = await invite();
    await join('ana', 'ana@example.org', code);
    expect((await join('ana', 'ana@example.org', code)).body.message).toMatch(/joined.*log in/);
  });

  test('of many who race for its uses, just so many join', async () => {
    const { code } = await invite({ uses: 2 });
    const names = ['ana', 'bea', 'carla', 'dario', 'elena', 'fabio'];
    const answers = await Promise.all(names.map((name) => join(name, `${name}@example.org`, code)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 403, 403, 403, 403]);
    expect(await database().collection('users').countDocuments()).toBe(2);
  });

  test('neither a name that is taken nor an open site spends a use', async () => {
    const { code } = await invite({ note: 'For Bea' });
    await createMember('ana');
    expect((await join('ana', 'bea@example.org', code)).status).toBe(409);
    withPolicy({});
    expect((await join('bea', 'bea@example.org', code)).status).toBe(201);
    expect(await listed()).toMatchObject([{ note: 'For Bea', uses: 1, usesLeft: 1 }]);
  });

  test('withdrawing one keeps those who joined by it, who may take any address', async () => {
    const { _id, code } = await invite({ uses: 5 });
    await join('ana', 'ana@example.org', code);
    await (await createOperator()).send('DELETE', `${INVITATIONS}/${_id}`);
    expect((await join('bea', 'bea@example.org', code)).status).toBe(403);
    const ana = await logIn('ana');
    expect((await ana.put('/api/users/me', { email: 'ana@example.net' })).status).toBe(200);
    expect(await isMember(ana)).toBe(true);
  });

  test.each([{ uses: 0 }, { days: 366 }, { uses: 'two' }])('%j is refused', async (body) => {
    const answer = await (await createOperator()).send('POST', INVITATIONS, { body });
    expect(answer.body.errors).toMatchObject([{ field: Object.keys(body)[0] }]);
  });
});

describe('the rules', () => {
  test('domains are read as people write them, and a bad value changes nothing', async () => {
    const [change] = await changeRules(features, { domains: '@Campus.example, logroño.example' });
    expect(change?.to).toBe('campus.example, xn--logroo-0wa.example');
    for (const bad of [{ domains: 'a.example, edu' }, { joining: 'all' }, { visibility: 'no' }])
      await expect(changeRules(features, { joining: 'domains', ...bad })).rejects.toThrow(/^rules/);
    expect((await visitor.get('/api/site')).body.joining).toBe('open');
  });

  test('opening the site makes members of those who had yet to confirm, for good', async () => {
    await changeRules(features, { joining: 'domains', domains: 'campus.example' });
    await join('ana', 'ana@campus.example');
    await changeRules(features, { joining: 'open' });
    await changeRules(features, { joining: 'domains' });
    expect(await isMember(await logIn('ana'))).toBe(true);
  });

  test('the operator is warned of those that let nobody in, or everybody', () => {
    expect(joiningWarning('en')).toBeUndefined();
    withPolicy({ visibility: 'members' });
    expect(joiningWarning('en')).toMatch(/anyone may still register/);
    withPolicy({ joining: 'domains' });
    expect(joiningWarning('en')).toMatch(/No domain/);
    byDomain();
    expect(joiningWarning('en')).toBeUndefined();
    const noServer = jest.replaceProperty(settings(), 'SMTP_URL', undefined);
    expect(joiningWarning('en')).toMatch(/no mail server/);
    noServer.restore();
  });
});
