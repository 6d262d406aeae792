import { settings } from '@/lib/platform/settings';
import { changeRules } from '@/lib/rules/server/rules';
import { moderateMember } from '@/lib/safety/server/moderation';
import { isConsoleCall, type Call } from '@/lib/shared/calls';
import { formOf, visitor } from '@/lib/testing/api';
import { fieldNamesOf } from '@/lib/testing/bad-input';
import { createBusyMember } from '@/lib/testing/busy-member';
import { createModerator } from '@/lib/testing/console';
import { withDatabase } from '@/lib/testing/database';
import { createConfirmed, fixPickup, fromNow, accepted, DAY } from '@/lib/testing/deals';
import { createAdvert, type TestMember } from '@/lib/testing/factories';
import { actingFor } from '@/lib/testing/helpers';
import { upload } from '@/lib/testing/imports';
import { jpeg } from '@/lib/testing/pictures';
import { withPolicy } from '@/lib/testing/policy';
import { features } from './features';
import { allCalls } from './openapi';

// The table of docs/security.md: every call, aimed at Zoraida's things by those who are not her.

withDatabase({ keep: true });

type Thing = 'advert' | 'chat' | 'deal' | 'import' | 'plan' | 'sale' | 'search' | 'member';
/** What the id is of, and what a stranger and a member whom she has blocked are answered. */
type Rule = [thing: Thing, stranger: number, blocked?: number];

const ABOUT_HERS: Record<string, Rule> = {
  'GET /api/adverts/{id}': ['advert', 200],
  'PUT /api/adverts/{id}': ['advert', 403],
  'PATCH /api/adverts/{id}': ['advert', 403],
  'DELETE /api/adverts/{id}': ['advert', 403],
  'PATCH /api/adverts/{id}/toggle-reserved': ['advert', 403],
  'PATCH /api/adverts/{id}/toggle-sold': ['advert', 403],
  'POST /api/adverts/{id}/sales': ['advert', 403],
  'DELETE /api/myAdverts/sales/{id}': ['sale', 404],
  'GET /api/matches/{advertId}': ['advert', 200],
  'GET /api/similar/{advertId}': ['advert', 200],
  'POST /api/favorites/{id}': ['advert', 200],
  'DELETE /api/favorites/{id}': ['advert', 200],
  'POST /api/reports': ['advert', 201],
  'GET /api/users/{username}': ['member', 200],
  'GET /api/users/{username}/adverts': ['member', 200],
  'GET /api/users/{username}/reviews': ['member', 200],
  'POST /api/blocks/{username}': ['member', 200],
  'DELETE /api/blocks/{username}': ['member', 200],
  'POST /api/helpers/{username}': ['member', 200, 403],
  'DELETE /api/helpers/{username}': ['member', 200],
  'DELETE /api/helping/{username}': ['member', 200],
  'POST /api/login/as': ['member', 403],
  'DELETE /api/searches/{id}': ['search', 404],
  'GET /api/chat/{id}': ['advert', 200, 403],
  'GET /api/chat/advert/{id}/check': ['advert', 200],
  'GET /api/chat/{id}/messages': ['chat', 403],
  'GET /api/chat/{id}/room': ['chat', 403],
  'GET /api/chat/{id}/photos/{photoId}': ['chat', 403],
  'POST /api/chat/{id}/read': ['chat', 403],
  'POST /api/chat/{id}/message': ['chat', 403],
  'DELETE /api/chat/myChats/{id}': ['chat', 403],
  'POST /api/deals': ['advert', 201, 403],
  'GET /api/deals/advert/{id}/interest': ['advert', 403],
  'POST /api/deals/advert/{id}/choice': ['advert', 403],
  'GET /api/deals/{id}': ['deal', 404],
  'GET /api/deals/{id}/pickup.ics': ['deal', 404],
  'POST /api/deals/{id}/chat': ['deal', 404],
  'POST /api/deals/{id}/steps': ['deal', 404],
  'POST /api/deals/{id}/review': ['deal', 404],
  'GET /api/plans/{id}': ['plan', 404],
  'PATCH /api/plans/{id}': ['plan', 404],
  'DELETE /api/plans/{id}': ['plan', 404],
  'PUT /api/plans/{id}/items/{advertId}': ['plan', 404],
  'DELETE /api/plans/{id}/items/{advertId}': ['plan', 404],
  'GET /api/plans/{id}/items/{advertId}/replacements': ['plan', 404],
  'GET /api/plans/{id}/turned-up': ['plan', 404],
  'POST /api/plans/{id}/link': ['plan', 404],
  'DELETE /api/plans/{id}/link': ['plan', 404],
  'DELETE /api/plans/{id}/members/{username}': ['plan', 404],
  'GET /api/imports/{id}': ['import', 404],
  'PUT /api/imports/{id}': ['import', 404],
  'PATCH /api/imports/{id}': ['import', 404],
  'DELETE /api/imports/{id}': ['import', 404],
  'POST /api/imports/{id}/apply': ['import', 404],
  'GET /api/imports/{id}/errors.csv': ['import', 404],
};

/** Whoever holds the token in their address may make them, and the logo is public. */
const BY_SECRET = [
  ...['/api/console/enter/{token}', '/api/unsubscribe/{token}', '/api/plans/shared/{token}'],
  '/api/logo/{id}',
];
/** Any other call needs a login, whatever its declaration says. */
const OPEN_TO_ANYONE = {
  GET: [
    ...['health', 'openapi.json', 'site', 'logo/{id}', 'tags', 'places', 'distance', 'push/key'],
    ...['adverts', 'adverts/{id}', 'similar/{advertId}', 'matches/{advertId}', 'chat/phrases'],
    ...['users/{username}', 'users/{username}/adverts', 'users/{username}/reviews'],
    ...['auth/sso', 'auth/callback/oidc', 'unsubscribe/{token}'],
    ...['plans/needs', 'plans/shared/{token}'],
  ],
  POST: [
    ...['register', 'register/sso', 'login', 'login/back', 'logout', 'unsubscribe/{token}'],
    ...['auth/forgot-password', 'auth/reset-password', 'console/enter', 'console/enter/{token}'],
    ...['plans/candidates', 'plans/proposals', 'reports'],
  ],
  PUT: ['users/me/confirmation'],
};
/** A member's call anywhere else is closed to helpers, whatever its declaration says. */
const OPEN_TO_HELPERS =
  /^\/api\/(?!.*favorites)(adverts|myAdverts|photos|suggestions|imports|chat|deals|notifications|push|users\/me\/facts)\b/;
/** This site has no provider. */
const SIGN_ON = /^\/api\/auth\/(sso|callback\/oidc)$/;
const PRIVATE = /hush|zoraida@example/i;

const titleOf = ({ method, path }: Call) => `${method} ${path}`;

let busy: Awaited<ReturnType<typeof createBusyMember>>;
let ids: Record<Thing | 'photo', string>;
let herDataBefore: unknown;
let callers: Awaited<ReturnType<typeof createCallers>> | undefined;
let created = 0;

async function herData() {
  const { body } = await busy.member.api.get('/api/users/me/export');
  const { deal } = (await busy.member.api.get(`/api/deals/${ids.deal}`)).body;
  const imported = (await busy.member.api.get(`/api/imports/${ids.import}`)).body;
  const chat = body.chats.find(({ _id }: { _id: string }) => _id === ids.chat);
  return {
    adverts: body.adverts,
    searches: body.searches,
    sales: body.sales,
    plans: body.plans,
    chat,
    deal,
    imported,
  };
}

beforeAll(async () => {
  jest.replaceProperty(settings(), 'RATE_LIMITS', 'off');
  busy = await createBusyMember();
  const { member, advert, chat, search } = busy;
  const buyer = await createConfirmed('Buyer');
  const deal = await accepted(member, buyer, await createAdvert(member));
  await fixPickup(member, buyer, deal, fromNow(2 * DAY));
  const photo = (await member.api.post('/api/photos', formOf({ image: await jpeg() }))).body;
  await member.api.post(`/api/chat/${chat._id}/message`, { photoId: photo._id });
  const imported = (await upload(member, 'name,price\nhush lamp,5\nhush vase,abc')).body;
  const stools = await createAdvert(member, { quantity: 3 });
  const { sale } = (await member.api.post(`/api/adverts/${stools._id}/sales`, {})).body;
  ids = {
    ...{ advert: advert._id, chat: chat._id, search: search._id, member: member._id },
    ...{ deal: deal._id, import: imported._id, photo: photo._id, sale: sale._id },
    plan: busy.plan._id,
  };
  herDataBefore = await herData();
});
afterAll(() => {
  jest.restoreAllMocks();
});

/** One body that passes every check of its shape, so that the answer is about access. */
function bodyFor(title: string) {
  const advert = { name: 'Stool', description: 'Solid.', price: 5, type: 'sell', tags: 'Garden' };
  if (title.endsWith('/reports')) {
    const from = { name: 'Rita', email: 'rita@example.com', goodFaith: true };
    return { ...from, advertId: ids.advert, reason: 'other', details: 'Odd.' };
  }
  return {
    ...advert,
    ...{ text: 'Hello', upTo: busy.message._id, advertIds: [ids.advert], mark: 'sold' },
    ...{ step: 'cancel', version: 1, stars: 1, row: 2, leftOut: true, action: 'delete' },
    ...(title.includes('/plans') && {
      needs: [{ q: 'lamp' }],
      q: 'lamp',
      budget: 200,
      near: '3117735',
    }),
    ...(title.endsWith('/login/as') && { username: 'Zoraida' }),
    ...(title.endsWith('/renew') && { photoIds: [ids.photo] }),
    ...(title.endsWith('/choice') && { with: 'Buyer' }),
  };
}

async function createCallers() {
  const [stranger, blocked, suspended] = [
    await createConfirmed(`stranger${++created}`),
    await createConfirmed(`blocked${created}`),
    await createConfirmed(`suspended${created}`),
  ];
  await busy.member.api.post(`/api/blocks/${blocked.username}`);
  await moderateMember('suspend-user', suspended.username, 'Spam.');
  const former = await createConfirmed(`former${created}`);
  const formerAsHer = await actingFor(busy.member, former);
  await busy.member.api.delete(`/api/helpers/${former.username}`);
  const otherShop = await createConfirmed(`shop${created}`);
  const othersHelper = await actingFor(otherShop, await createConfirmed(`volunteer${created}`));
  return {
    ...{ visitor, stranger: stranger.api, blocked: blocked.api, suspended: suspended.api },
    ...{ former: former.api, formerAsHer: formerAsHer.api, othersHelper: othersHelper.api },
  };
}

test('every call that names a thing has a rule', () => {
  const naming = allCalls.filter(
    (call) => call.path.includes('{') && !isConsoleCall(call) && !BY_SECRET.includes(call.path),
  );
  expect(Object.keys(ABOUT_HERS)).toEqual(expect.arrayContaining(naming.map(titleOf)));
  expect(allCalls.map(titleOf)).toEqual(expect.arrayContaining(Object.keys(ABOUT_HERS)));
});

test('only the listed calls are open to anyone, and no member makes one of the console', () => {
  const open = Object.entries(OPEN_TO_ANYONE).flatMap(([method, paths]) =>
    paths.map((path) => `${method} /api/${path}`),
  );
  const declared = allCalls.filter(({ access }) => access === 'anyone').map(titleOf);
  expect(declared.sort()).toEqual(open.sort());
  const ofConsole = allCalls.filter(({ path }) => path.startsWith('/api/console/'));
  expect(ofConsole.filter(({ access }) => access === 'member')).toEqual([]);
});

const CASES = allCalls
  .filter(({ path }) => !BY_SECRET.includes(path))
  .map((call) => [titleOf(call), call] as const);

function pathOf(call: Call) {
  const [thing = 'member'] = ABOUT_HERS[titleOf(call)] ?? [];
  const { advert, member } = ids;
  const hers = { advertId: advert, advertIds: advert, ownerId: member, memberId: member };
  const query = Object.entries(hers).filter(([name]) => fieldNamesOf(call.query).includes(name));
  return `${call.path}?${new URLSearchParams(query)}`
    .replace(/\{(id|advertId)\}/, ids[thing])
    .replace('{advertId}', busy.friendsAdvert._id)
    .replace('{photoId}', ids.photo)
    .replace('{username}', 'Zoraida')
    .replace('{language}', 'en');
}

test.each(CASES)('%s', async (title, call) => {
  const [, stranger, blocked = stranger] = ABOUT_HERS[title] ?? [];
  const path = pathOf(call);
  const answered: Record<string, number> = {};
  callers ??= await createCallers();
  for (const [who, api] of Object.entries(callers)) {
    const { status, body } = await api.send(call.method, path, {
      body: call.body && bodyFor(title),
    });
    expect(Buffer.isBuffer(body) ? body.toString() : JSON.stringify(body)).not.toMatch(PRIVATE);
    answered[who] = status;
  }
  // These end a login, or add a block of the caller's own.
  if (/logout|^DELETE.*me$|^POST.*blocks/.test(title)) callers = undefined;

  const asAnyone = stranger ?? answered.stranger;
  const loggedOut = { operator: 404, moderator: 404, member: 401, anyone: asAnyone }[call.access];
  const asMember = isConsoleCall(call) ? 404 : asAnyone;
  expect(answered).toEqual({
    visitor: loggedOut,
    suspended: loggedOut,
    stranger: asMember,
    blocked: blocked ?? asMember,
    former: asMember,
    formerAsHer: loggedOut,
    othersHelper: call.access === 'member' && !OPEN_TO_HELPERS.test(call.path) ? 403 : asMember,
  });
  if (call.access === 'member') expect(answered.stranger).not.toBe(401);
});

describe('a moderator and a former one', () => {
  const [PRESENT, FORMER] = ['mar@campus.example', 'leo@campus.example'];
  /** With what they are answered here. Any other call of the console is closed, whatever it declares. */
  const THEIRS: Record<string, number> = {
    'POST /api/console/leave': 200,
    'POST /api/console/decisions': 400,
    'POST /api/console/consequences': 400,
    'GET /api/console/photos/{id}': 404,
    'GET /api/console/reports/{id}/photos/{photoId}': 404,
  };
  let former: Awaited<ReturnType<typeof createModerator>>;
  beforeAll(async () => {
    await changeRules(features, { moderators: FORMER });
    former = await createModerator(FORMER);
    await changeRules(features, { moderators: '' });
  });

  test.each(CASES)('%s', async (title, call) => {
    withPolicy({ moderators: [PRESENT, FORMER] });
    const statusFor = async ({ send }: Pick<typeof former, 'send'>) =>
      (await send(call.method, pathOf(call), { body: call.body && bodyFor(title) })).status;
    const asVisitor = await statusFor(visitor);
    expect(await statusFor(former)).toBe(asVisitor);
    expect(await statusFor(await createModerator(PRESENT))).toBe(THEIRS[title] ?? asVisitor);
    expect(call.access === 'moderator').toBe(title in THEIRS);
  });
});

test('none of them has changed anything of hers', async () => {
  expect(await herData()).toEqual(herDataBefore);
});

describe('her helper', () => {
  let helper: TestMember;
  beforeAll(async () => {
    helper = await actingFor(busy.member, await createConfirmed('Helper'));
  });

  // These do change her things, so what ends one of them, or the login, comes last.
  const rankOf = ([title]: (typeof CASES)[number]) =>
    [/^GET/, /^(?!DELETE|.*logout)/, /^DELETE/, /logout/].findIndex((kind) => kind.test(title));

  test.each(CASES.toSorted((one, other) => rankOf(one) - rankOf(other)))(
    '%s',
    async (title, call) => {
      const body = call.body && bodyFor(title);
      const answer = await helper.api.send(call.method, pathOf(call), { body });
      expect(JSON.stringify(answer.body)).not.toMatch(/zoraida@example/i);
      if (isConsoleCall(call) || SIGN_ON.test(call.path)) expect(answer.status).toBe(404);
      else if (call.access === 'member' && !OPEN_TO_HELPERS.test(call.path))
        expect(answer).toMatchObject({
          status: 403,
          body: { message: expect.stringMatching(/^A helper cannot/) },
        });
      else expect([200, 201, 202, 400, 409]).toContain(answer.status);
    },
  );
});
