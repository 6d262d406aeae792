import { once } from 'node:events';
import { createServer } from 'node:http';
import { registerSignedOn } from '@/lib/account/server/sign-on-registration';
import { makeInvitation } from '@/lib/joining/server/invitations';
import { database } from '@/lib/platform/database';
import { freePort } from '@/lib/platform/embedded-database/ports';
import { readSettings, settings } from '@/lib/platform/settings';
import { apiClient, visitor, type Answer } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createMember, PASSWORD } from '@/lib/testing/factories';
import { withPolicy } from '@/lib/testing/policy';
import { withInbox } from '@/lib/testing/smtp';
import { confirmEmail, setSuspended } from '@/lib/users/server/accounts';
import { holderOf } from '../logins';
import { Identities } from '../model';
import { sealLoginKey } from '../tokens';
import { arrive } from './arrival';
import { newcomerCookie, purposeCookie, type Purpose } from './cookies';
import { purposeOf } from './departure';
import { personOf } from './provider';

// These start from a provider's claims. e2e/single-sign-on.spec.ts gets them from a real one.

withDatabase();
const inbox = withInbox();

const MINUTE = 60_000;
const CLIENT = { OIDC_CLIENT_ID: 'rastro', OIDC_CLIENT_SECRET: 'secret', OIDC_NAME: 'Campus' };

beforeEach(async () => {
  process.env.NEXTAUTH_URL = settings().APP_URL;
  // Nothing listens there.
  Object.assign(settings(), CLIENT, { OIDC_ISSUER: `http://127.0.0.1:${await freePort()}` });
});

function person(sub: string, claims: object = {}) {
  const usual = { email: `${sub}@campus.example`, email_verified: true };
  return personOf({ iss: settings().OIDC_ISSUER, sub, ...usual, ...claims });
}
type Person = ReturnType<typeof person>;

const sent = (setCookie: string) => setCookie.split(';')[0]!;
const memberWith = (token: string) => holderOf({ authorization: `Bearer ${token}` });

async function sendUsername(who: Person, body: object, headers = {}) {
  const cookie = sent(await newcomerCookie.write({ person: who }));
  return visitor.post('/api/register/sso', body, { headers: { cookie, ...headers } });
}

async function join(who: Person, typed: object = {}) {
  const { body, headers } = await sendUsername(who, { username: who.sub, ...typed });
  const token = sent(headers.getSetCookie()[0]!).split('=')[1]!;
  return { ...body.user, token, api: apiClient(token) };
}

/** A client of whoever the identity logs in as, if anyone. */
async function signIn(who: Person) {
  const arrival = await arrive({ ...who, email: undefined }, {}, null);
  return arrival.kind === 'loggedIn' ? apiClient(await sealLoginKey(arrival.loginKey)) : undefined;
}

async function confirmedMember(username: string) {
  const member = await createMember(username);
  await confirmEmail(member._id, member.email);
  return member;
}

async function linkTo({ token }: { token: string }, who: Person) {
  const member = await memberWith(token);
  return arrive(who, { linkingLoginId: member!.loginId }, member);
}

async function resetPassword(email: string, api = visitor) {
  await inbox.collect();
  await visitor.post('/api/auth/forgot-password', { email });
  const [mail] = await inbox.collect();
  const token = /reset-password\/([\w-]+)/.exec(mail!.text!)![1];
  expect((await api.post('/api/auth/reset-password', { token, password: PASSWORD })).status).toBe(
    200,
  );
}

const subjects = async () => (await inbox.collect()).map(({ subject }) => subject);
const toldBy = ({ headers }: Answer) => decodeURIComponent(headers.get('set-cookie')!);

describe('the settings', () => {
  test.each([
    ['https://id.example.com/', 'https://id.example.com'],
    [
      'https://id.example.com/a/v2.0/.well-known/openid-configuration',
      'https://id.example.com/a/v2.0',
    ],
    ['http://localhost:8080/realms/a', 'http://localhost:8080/realms/a'],
  ])('take the issuer %s', (OIDC_ISSUER, meant) => {
    expect(readSettings({ ...CLIENT, OIDC_ISSUER }).OIDC_ISSUER).toBe(meant);
  });

  test.each([
    'http://id.example.com',
    'http://localhost.example.com',
    'id.example.com',
    'https://a.example?b',
  ])('refuse the issuer %s', (OIDC_ISSUER) => {
    expect(() => readSettings({ ...CLIENT, OIDC_ISSUER })).toThrow(/OIDC_ISSUER must be an https/);
  });

  test('name what is missing', () => {
    expect(() => readSettings({ OIDC_NAME: 'Campus', OIDC_CLIENT_ID: 'rastro' })).toThrow(
      'Single sign-on also needs OIDC_ISSUER, OIDC_CLIENT_SECRET.',
    );
  });
});

describe('the provider', () => {
  test.each([
    [{}, true],
    [{ email_verified: 'true' }, true],
    [{ email_verified: 'false' }, false],
    [{ email_verified: undefined }, false],
    [{ email: 'no address' }, false],
  ])('with %j verifies the address: %s', (claims, isEmailVerified) => {
    expect(person('ana', claims)).toMatchObject({ isEmailVerified });
  });

  test('must be the issuer of the settings', () => {
    expect(() => person('ana', { iss: 'https://other.example' })).toThrow(
      /issuer is https:..other/,
    );
    expect(person('ana', { iss: `${settings().OIDC_ISSUER}/` })).toMatchObject({ sub: 'ana' });
  });

  test('being down leads back to the page of the invitation, which says so', async () => {
    const answer = await visitor.get('/api/auth/sso?invitation=abc&lng=es');
    expect(answer.headers.get('location')).toBe('/register?invitation=abc');
    expect(toldBy(answer)).toMatch(/Campus no responde.*Path=\/register;/);
  });

  test('answering a sign-in that this browser did not begin logs nobody in', async () => {
    const answer = await visitor.get('/api/auth/callback/oidc?code=a&state=b');
    expect(answer.headers.get('location')).toBe('/login');
    expect(answer.headers.getSetCookie()).toEqual([
      expect.stringMatching(/^form=.*did%20not%20work/),
    ]);
  });

  test('being visited again ends an unfinished registration, whose cookie would log in once linked', async () => {
    const issuer = settings().OIDC_ISSUER!;
    const description = JSON.stringify({ issuer, authorization_endpoint: `${issuer}/auth` });
    const provider = createServer((_request, response) => response.end(description));
    await once(provider.listen(Number(new URL(issuer).port), '127.0.0.1'), 'listening');
    const { api } = await confirmedMember('ana');
    const { headers } = await api
      .post('/api/users/me/identity', {})
      .finally(() => provider.close());
    expect(headers.getSetCookie()).toContain(await newcomerCookie.write(null));
  });

  test("answering one sign-in does not take another's purpose", async () => {
    const purpose = { linkingLoginId: 'a', state: 'one' };
    const cookie = sent(await purposeCookie.write(purpose));
    expect([await purposeOf(cookie, 'one'), await purposeOf(cookie, 'two')]).toEqual([purpose, {}]);
  });
});

describe('a newcomer', () => {
  test('keeps a verified address whatever they send, and gets no mail', async () => {
    const ana = await join(person('ana'), { email: 'other@example.com' });
    expect(ana).toMatchObject({ email: 'ana@campus.example', emailConfirmed: true });
    expect(await subjects()).toEqual([]);
  });

  test('with no address gives one, and is asked to confirm it', async () => {
    const who = person('ana', { email: undefined });
    expect((await sendUsername(who, { username: 'ana' })).body.errors).toMatchObject([
      { field: 'email' },
    ]);
    expect(await join(who, { email: 'ana@example.com' })).toMatchObject({ emailConfirmed: false });
    expect(await subjects()).toEqual(['Confirm your email address for Rastro']);
  });

  test('may pick again when the name is taken, and gets one account from two requests', async () => {
    await createMember('bruno');
    expect((await sendUsername(person('ana'), { username: 'Bruno' })).status).toBe(409);
    const [first, second] = await Promise.all([join(person('ana')), join(person('ana'))]);
    expect(first).toMatchObject({ username: 'ana', _id: second._id });
  });

  test('is logged in when a twin request has just taken the address and the invitation', async () => {
    withPolicy({ joining: 'invitation' });
    const { url } = await makeInvitation({ uses: 1, days: 1, note: '' });
    const invitation = new URL(url).searchParams.get('invitation')!;
    const register = () =>
      registerSignedOn({ person: person('ana'), invitation }, { username: 'ana' }, 'en');
    let twin: Awaited<ReturnType<typeof register>> | undefined;
    // The twin runs between this request's first read and its next.
    const spy = jest.spyOn(Identities, 'findOne').mockImplementationOnce(((...args: []) => ({
      async lean() {
        const found = await Identities.findOne(...args).lean();
        twin = await register();
        return found;
      },
    })) as never);
    const { user } = await register().finally(() => spy.mockRestore());
    expect(user._id).toBe(twin?.user._id);
  });

  test('is never joined to an account by its address', async () => {
    const { email } = await confirmedMember('bruno');
    await expect(arrive(person('b', { email }), {}, null)).rejects.toThrow('addressTaken');
    const typed = await sendUsername(person('b', { email: undefined }), {
      username: 'bruno2',
      email,
    });
    expect(typed.status).toBe(409);
  });

  test('who may not join does not learn whether an address is a member’s', async () => {
    const { email } = await createMember('bruno');
    withPolicy({ joining: 'domains', domains: ['campus.example'] });
    const typed = { username: 'eve', email };
    const { body } = await sendUsername(person('eve', { email: undefined }), typed);
    expect(body.code).toBe('NOT_INVITED');
  });

  test('needs a fresh cookie of ours, from our own page', async () => {
    const body = { username: 'ana' };
    const foreign = await sendUsername(person('ana'), body, { origin: 'https://other.example' });
    const other = sent(await purposeCookie.write({ person: person('ana') } as never));
    const renamed = await sendUsername(person('ana'), body, {
      cookie: other.replace('purpose', 'newcomer'),
    });
    const cookie = sent(await newcomerCookie.write({ person: person('ana') }));
    moveClock(31 * MINUTE);
    const late = await sendUsername(person('ana'), body, { cookie });
    expect([foreign, renamed, late].map(({ status }) => status)).toEqual([403, 403, 403]);
  });

  test('hears of the rule on joining before picking a name, and is held to it after', async () => {
    const arriveAs = (who: Person, purpose: Purpose = {}) => arrive(who, purpose, null);
    withPolicy({ joining: 'domains', domains: ['town.example'] });
    await expect(arriveAs(person('ana'))).rejects.toMatchObject({ code: 'NOT_INVITED' });
    // An unverified address is only a suggestion.
    expect(await arriveAs(person('ana', { email_verified: false }))).toMatchObject({
      kind: 'newcomer',
    });
    withPolicy({ joining: 'invitation' });
    await expect(arriveAs(person('ana'), { invitation: 'spent' })).rejects.toThrow('unusable');
    expect((await sendUsername(person('ana'), { username: 'ana' })).body.code).toBe('NOT_INVITED');
  });
});

describe('an identity', () => {
  test('is its issuer and sub', async () => {
    await join(person('ana'));
    expect(await signIn(person('ana'))).toBeDefined();
    expect(await signIn(person('Ana'))).toBeUndefined();
    settings().OIDC_ISSUER += '/another';
    expect(await signIn(person('ana'))).toBeUndefined();
  });

  test('logs no suspended member in, nor makes them a new account', async () => {
    await setSuspended((await join(person('ana')))._id, true);
    await expect(signIn(person('ana'))).rejects.toMatchObject({ code: 'SUSPENDED' });
    expect((await sendUsername(person('ana'), { username: 'again' })).body.code).toBe('SUSPENDED');
  });

  test('is exported, and erased with the account', async () => {
    const { api } = await join(person('ana'));
    expect((await api.get('/api/users/me/export')).body.identities).toMatchObject([
      { issuer: settings().OIDC_ISSUER, sub: 'ana', email: 'ana@campus.example' },
    ]);
    expect((await api.delete('/api/users/me', {})).status).toBe(200);
    expect(await database().collection('identities').countDocuments()).toBe(0);
  });
});

describe('linking', () => {
  test('needs a confirmed address and a recent login', async () => {
    const { _id, email, api } = await createMember('ana');
    const begin = async (body = {}) => (await api.post('/api/users/me/identity', body)).body.code;
    expect(await begin()).toBe('EMAIL_UNCONFIRMED');
    await confirmEmail(_id, email);
    moveClock(16 * MINUTE);
    expect(await begin()).toBe('REAUTH_REQUIRED');
    // As far as the provider, which is down.
    expect(await begin({ currentPassword: PASSWORD })).toBe('SERVICE_UNAVAILABLE');
  });

  test('ends only in the login that began it', async () => {
    const ana = await memberWith((await confirmedMember('ana')).token);
    const bruno = await memberWith((await confirmedMember('bruno')).token);
    const purpose = { linkingLoginId: ana!.loginId };
    await expect(arrive(person('a'), purpose, bruno)).rejects.toThrow('loginRequired');
    await resetPassword(ana!.email);
    await expect(arrive(person('a'), purpose, ana)).rejects.toThrow('loginRequired');
  });

  test('gives one identity to one member, and tells them', async () => {
    const [ana, bruno] = [await confirmedMember('ana'), await confirmedMember('bruno')];
    await linkTo(ana, person('a'));
    await linkTo(ana, person('a'));
    expect(await subjects()).toEqual(['Campus was linked to your Rastro account']);
    await expect(linkTo(bruno, person('a'))).rejects.toThrow('taken');
    await expect(linkTo(ana, person('b'))).rejects.toThrow('hasAnother');
  });

  test('is undone with proof, which ends the logins made with it', async () => {
    const ana = await confirmedMember('ana');
    await linkTo(ana, person('a'));
    const other = await signIn(person('a'));
    moveClock(16 * MINUTE);
    const unlink = async (body = {}) =>
      (await ana.api.delete('/api/users/me/identity', body)).status;
    expect([await unlink(), await unlink({ currentPassword: PASSWORD })]).toEqual([403, 200]);
    expect((await other!.get('/api/users/me')).status).toBe(401);
    expect(await signIn(person('a'))).toBeUndefined();
  });
});

describe('a password reset', () => {
  test('removes a link made in the profile, and says so', async () => {
    const ana = await confirmedMember('ana');
    await linkTo(ana, person('a', { email: ana.email }));
    await resetPassword(ana.email, ana.api);
    expect(await signIn(person('a'))).toBeUndefined();
    expect(await subjects()).toContain('Campus was unlinked from your Rastro account');
  });

  test('keeps the identity that made the account with that verified address', async () => {
    const ana = await join(person('ana'));
    await resetPassword(ana.email);
    expect(await signIn(person('ana'))).toBeDefined();
    expect((await visitor.post('/api/login', { username: 'ana', password: PASSWORD })).status).toBe(
      200,
    );
  });

  test("shuts out whoever gave their account another's address", async () => {
    const unverified = await join(person('one', { email_verified: false }));
    await confirmEmail(unverified._id, unverified.email);
    await resetPassword(unverified.email);
    await (await join(person('two'))).api.put('/api/users/me', { email: 'bruno@example.com' });
    await resetPassword('bruno@example.com');
    expect([await signIn(person('one')), await signIn(person('two'))]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('keeps the identity of a member who sets a first password while logged in', async () => {
    const ana = await join(person('ana', { email_verified: undefined }));
    await resetPassword(ana.email, ana.api);
    expect(await signIn(person('ana'))).toBeDefined();
  });
});

describe('a member with no password', () => {
  test('cannot unlink their only way in', async () => {
    const { api } = await join(person('ana'));
    expect((await api.delete('/api/users/me/identity', {})).status).toBe(409);
    expect(await signIn(person('ana'))).toBeDefined();
  });

  test("has a login as recent as the provider's last check of their own identity", async () => {
    const stale = { auth_time: (Date.now() - 60 * MINUTE) / 1000 };
    const { api, token } = await join(person('ana', stale));
    const change = async (client = api) =>
      (await client.put('/api/users/me', { email: 'new@example.com' })).status;
    const prove = async (who: Person) => arrive(who, { again: true }, await memberWith(token));
    await join(person('bruno'));

    await expect(prove(person('bruno'))).rejects.toThrow('notYours');
    await expect(prove(person('ana', stale))).rejects.toThrow('notAsked');
    expect([await change(), await change(await signIn(person('ana', stale)))]).toEqual([403, 403]);
    await prove(person('ana'));
    expect(await change()).toBe(200);
  });
});
