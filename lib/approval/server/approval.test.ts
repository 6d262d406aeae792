import type { Advert } from '@/lib/adverts/schema';
import { rekeyAdverts } from '@/lib/adverts/server/rekey';
import { listSitemap, FIRST_SITEMAP } from '@/lib/adverts/server/sitemap';
import { checkVitals } from '@/lib/console/server/checks';
import { findAnything } from '@/lib/console/server/find';
import { readVitals } from '@/lib/console/server/vitals';
import { readShelfPage } from '@/lib/landing/server/shelf-page';
import { log } from '@/lib/platform/log';
import { settings } from '@/lib/platform/settings';
import { moderateAdvert, moderateMember } from '@/lib/safety/server/moderation';
import { listDecisions } from '@/lib/safety/server/records';
import { listings } from '@/lib/search/server/listings';
import { features } from '@/lib/site/features';
import { alertNames } from '@/lib/testing/alerts';
import { formOf, photoStatus, visitor } from '@/lib/testing/api';
import { moveClock } from '@/lib/testing/clock';
import { createModerator, createOperator, fileReport } from '@/lib/testing/console';
import { withDatabase } from '@/lib/testing/database';
import {
  accepted,
  choose,
  createConfirmed,
  dealOf,
  step,
  toggle,
  tryOffer,
} from '@/lib/testing/deals';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { actingFor } from '@/lib/testing/helpers';
import { importRows } from '@/lib/testing/imports';
import { toldTo } from '@/lib/testing/notifications';
import { jpeg } from '@/lib/testing/pictures';
import { withPolicy } from '@/lib/testing/policy';
import { withInbox } from '@/lib/testing/smtp';
import { runTasks } from '@/lib/testing/tasks';
import { approveAdvert } from './approve';

withDatabase();
const inbox = withInbox();
afterEach(() => {
  jest.restoreAllMocks();
  delete settings().OPERATOR_EMAIL;
});

const MINUTE = 60_000;
const SPAM = { name: 'Cheap loans', description: 'Call 612 345 678' };

const pathOf = ({ _id }: Advert) => `/api/adverts/${_id}`;
const edit = async (owner: TestMember, advert: Advert, changes: object): Promise<Advert> =>
  (await owner.api.patch(pathOf(advert), changes)).body.results;
const namesAt = async (path: string, { get } = visitor): Promise<string[]> =>
  (await get(path)).body.results.map(({ name }: Advert) => name);

/** Its page, the list with its count, and the sitemap must all agree. */
async function isPublic(advert: Advert): Promise<boolean> {
  const { results, totalPages } = (await visitor.get('/api/adverts?limit=1')).body;
  const sitemap = (await listSitemap(FIRST_SITEMAP))!;
  expect([results.length, totalPages]).toEqual([Math.min(sitemap.length, 1), sitemap.length]);
  const isOpen = (await visitor.get(pathOf(advert))).status === 200;
  expect(sitemap.some(({ _id }) => _id === advert._id)).toBe(isOpen);
  return isOpen;
}

async function mails(): Promise<string[]> {
  await runTasks();
  return (await inbox.collect())
    .map(({ recipients, subject }) => `${recipients[0]}: ${subject}`)
    .sort();
}

describe('the rule', () => {
  test('by default holds a newcomer’s spam and nothing else, until one is approved', async () => {
    const ana = await createMember('ana');
    expect(await createAdvert(ana, { description: SPAM.description })).not.toHaveProperty(
      'pending',
    );
    const held = await createAdvert(ana, SPAM);
    expect(held.pending).toBe(true);
    await approveAdvert(held._id);
    await ana.api.delete(pathOf(held));
    expect((await createAdvert(ana, SPAM)).pending).toBeUndefined();
  });

  test('trusts nobody for an approval that was put right, and does for a refusal that was', async () => {
    const ana = await createMember('ana');
    const { _id } = await createAdvert(ana, SPAM);
    await approveAdvert(_id);
    await moderateAdvert('remove-advert', _id, 'Approved by mistake.');
    const next = await createAdvert(ana, SPAM);
    expect(next.pending).toBe(true);
    await moderateAdvert('remove-advert', next._id, 'No.');
    await moderateAdvert('reinstate-advert', next._id);
    expect((await edit(ana, next, { name: 'Cheaper loans' })).pending).toBeUndefined();
  });

  test('by default trusts both sides of a completed deal', async () => {
    const [ana, ben] = [await createMember('ana'), await createMember('ben')];
    const deal = await accepted(ana, ben, await createAdvert(ana));
    expect((await createAdvert(ben, SPAM)).pending).toBe(true);
    await step(ana, deal, 'complete');
    expect((await createAdvert(ana, SPAM)).pending).toBeUndefined();
    expect((await createAdvert(ben, SPAM)).pending).toBeUndefined();
  });

  test('first counts a listed advert or an approval, and publishes nothing unread', async () => {
    const [ana, ben] = [await createMember('ana'), await createMember('ben')];
    const listed = await createAdvert(ana);
    withPolicy({ approval: 'first' });
    expect((await edit(ana, listed, { name: 'Pine table' })).pending).toBeUndefined();
    expect((await createAdvert(ana)).pending).toBeUndefined();

    const [one, two, three] = [
      await createAdvert(ben),
      await createAdvert(ben),
      await createAdvert(ben),
    ];
    await moderateAdvert('remove-advert', three._id, 'No.');
    expect((await createAdvert(ben)).pending).toBe(true);
    await approveAdvert(one._id);
    expect([await isPublic(one), await isPublic(two)]).toEqual([true, false]);
    expect((await createAdvert(ben)).pending).toBeUndefined();
  });

  test('all holds what a helper or a sheet publishes, and a sheet’s new text', async () => {
    const ana = await createMember('ana');
    const sheet = 'reference,name,description,price,category\nA,Oak table,Nice,5,Furniture\n';
    await importRows(ana, sheet);
    withPolicy({ approval: 'all' });
    await createAdvert(await actingFor(ana, await createMember('ben')));
    await importRows(ana, `${sheet.replace('Nice', 'Fine')}B,Sofa,Soft,9,Furniture\n`);
    expect(await namesAt('/api/myAdverts?status=pending', ana.api)).toHaveLength(3);
    expect(await namesAt('/api/adverts')).toEqual([]);
  });

  test('a change of rule publishes nothing, and hides nothing', async () => {
    const ana = await createMember('ana');
    const [listed, held] = [await createAdvert(ana), await createAdvert(ana, SPAM)];
    withPolicy({ approval: 'all' });
    expect(await isPublic(listed)).toBe(true);
    withPolicy({ approval: 'none' });
    expect(await isPublic(held)).toBe(false);
    expect((await createAdvert(ana, SPAM)).pending).toBeUndefined();
  });
});

describe('an advert that waits', () => {
  beforeEach(() => withPolicy({ approval: 'all' }));

  test('is its owner’s alone until it is approved, and is new from then', async () => {
    const [ana, ben] = [await createConfirmed('ana'), await createMember('ben')];
    const advert = await createAdvert(ana, { image: await jpeg() });
    const { _id } = advert;
    expect([await isPublic(advert), await photoStatus(advert.image!)]).toEqual([false, 404]);
    const tries = await Promise.all([
      ben.api.get(pathOf(advert)),
      ben.api.post(`/api/favorites/${_id}`),
      ben.api.get(`/api/chat/${_id}`),
      ben.api.get(`/api/similar/${_id}`),
      ben.api.get(`/api/matches/${_id}`),
      tryOffer(ben, advert),
    ]);
    expect(tries.map(({ status }) => status)).toEqual(tries.map(() => 404));
    expect(await namesAt('/api/users/ana/adverts')).toEqual([]);
    expect((await ana.api.get(pathOf(advert))).body.results.pending).toBe(true);
    expect(await namesAt('/api/myAdverts?q=table', ana.api)).toEqual(['Oak table']);
    expect(await namesAt('/api/myAdverts?status=available', ana.api)).toEqual([]);
    const check = checkVitals(await readVitals(features), 'en').at(-1);
    expect(check).toMatchObject({ state: 'warning', text: '1 advert is waiting for a moderator.' });

    expect((await ben.api.post('/api/searches', { query: 'name=table' })).status).toBe(201);
    await edit(ana, advert, { price: 100 });
    await runTasks();
    expect(await alertNames(ben)).toEqual([]);
    const approvedAt = new Date().toISOString();
    await approveAdvert(_id);
    expect([await isPublic(advert), await photoStatus(advert.image!)]).toEqual([true, 200]);
    expect((await visitor.get(pathOf(advert))).body.results.createdAt >= approvedAt).toBe(true);
    expect(await mails()).toEqual(['ana@example.com: Your advert has been approved']);
    expect(await alertNames(ben)).toEqual(['Oak table']);
  });

  test('heads the lists once approved, under its own id, and moves no page being read', async () => {
    const ana = await createMember('ana');
    const late = await createAdvert(ana, { name: 'Late table' });
    withPolicy({ approval: 'none' });
    for (const name of ['Old table', 'New table']) await createAdvert(ana, { name });
    const { next, asOf } = (await visitor.get('/api/adverts?limit=1')).body;
    moveClock(2 * 24 * 60 * MINUTE);
    await approveAdvert(late._id);

    const all = ['Late table', 'New table', 'Old table'];
    for (const list of [
      'adverts?',
      'adverts?q=table',
      'adverts?sort=price-desc',
      'users/ana/adverts?name=table',
    ])
      expect(await namesAt(`/api/${list}`)).toEqual(all);
    const shelf = await readShelfPage({ kind: 'table' }, { page: 1, limit: 1 });
    expect(shelf.results).toMatchObject([{ _id: late._id }]);
    expect(await namesAt('/api/myAdverts?q=late', ana.api)).toEqual(['Late table']);
    expect(await namesAt(`/api/adverts?limit=1&page=2&asOf=${asOf}`)).toEqual(['Old table']);
    expect(await namesAt(`/api/adverts?page=2&after=${next}`)).toEqual(['Old table']);
    const first = (await visitor.get('/api/adverts?limit=1')).body;
    expect(await namesAt(`/api/adverts?page=2&after=${first.next}`)).toEqual(all.slice(1));

    await listings().updateMany({}, { $set: { version: 'old' } });
    await rekeyAdverts();
    expect(await namesAt('/api/adverts')).toEqual(all);
    for (const change of [{ price: 5 }, { paused: true }, { paused: false }])
      await edit(ana, late, change);
    expect(await namesAt('/api/adverts')).toEqual(all);
    await ana.api.delete(pathOf(late));
    expect(await listings().countDocuments()).toBe(2);
  });

  test('stays out of sight through a pause, an absence, a sale undone and a suspension', async () => {
    const ana = await createMember('ana');
    const advert = await createAdvert(ana, { image: await jpeg() });
    for (const paused of [true, false]) await edit(ana, advert, { paused });
    for (const away of [true, false])
      expect((await ana.api.put('/api/users/me', { away })).status).toBe(200);
    for (const sold of [true, false]) await toggle(ana, advert, 'sold', sold);
    expect(await isPublic(advert)).toBe(false);
    await moderateMember('suspend-user', 'ana', 'No.');
    await expect(approveAdvert(advert._id)).rejects.toMatchObject({ status: 409 });
    await moderateMember('reinstate-user', 'ana');
    expect([await isPublic(advert), await photoStatus(advert.image!)]).toEqual([false, 404]);
  });

  test('approved while paused raises its alerts when it is resumed', async () => {
    const [ana, ben] = [await createMember('ana'), await createMember('ben')];
    await ben.api.post('/api/searches', { query: 'name=table' });
    const advert = await edit(ana, await createAdvert(ana), { paused: true });
    await approveAdvert(advert._id);
    await runTasks();
    expect([await namesAt('/api/adverts'), await alertNames(ben)]).toEqual([[], []]);
    await edit(ana, advert, { paused: false });
    await runTasks();
    expect(await alertNames(ben)).toEqual(['Oak table']);
  });

  test('is approved only in the version that the moderator read, and once', async () => {
    withPolicy({ approval: 'all', moderators: ['mo@example.com'] });
    const [ana, mo] = [await createMember('ana'), await createModerator('mo@example.com')];
    const advert = await createAdvert(ana);
    const approve = async ({ _id: target, version }: Advert) =>
      (
        await mo.send('POST', '/api/console/decisions', {
          body: { action: 'approve-advert', target, version },
        })
      ).status;
    const edited = await edit(ana, advert, SPAM);
    expect([await approve(advert), await isPublic(advert)]).toEqual([409, false]);
    expect((await Promise.all([approve(edited), approve(edited)])).sort()).toEqual([201, 409]);
    expect(await listDecisions()).toMatchObject([
      { action: 'approve-advert', moderator: 'mo@example.com', subject: { advert: SPAM } },
    ]);
  });

  test('is found by its name in the console, and its suspended owner is told that a rule held it', async () => {
    const { _id } = await createAdvert(await createMember('ana'), SPAM);
    expect((await findAnything('cheap LOANS')).adverts).toMatchObject([{ _id }]);
    await moderateMember('suspend-user', 'ana', 'Spam.');
    await runTasks();
    const [mail] = await inbox.collect();
    expect(mail!.subject).toBe('Your account has been suspended');
    expect(mail!.text).toContain('held your advert for review automatically');
  });

  test('is refused with a reason, and reinstating it publishes it', async () => {
    const ana = await createMember('ana');
    const advert = await createAdvert(ana, { image: await jpeg() });
    await (await createOperator()).decide('remove-advert', advert._id, 'No loans.');
    const [mail] = await inbox.collect();
    expect(mail!.subject).toBe('Your advert has not been approved');
    expect(mail!.text).toMatch(/No loans\.[^]*held your advert for review automatically/);
    expect((await readVitals(features)).waitingAdverts).toBe(0);
    await expect(approveAdvert(advert._id)).rejects.toMatchObject({ status: 409 });
    await moderateAdvert('reinstate-advert', advert._id);
    expect([await isPublic(advert), await photoStatus(advert.image!)]).toEqual([true, 200]);
  });
});

describe('an edit', () => {
  test('is judged only when it changes text or photos', async () => {
    const ana = await createMember('ana');
    const [one, two] = [await createAdvert(ana), await createAdvert(ana)];
    withPolicy({ approval: 'all' });
    expect(
      (await edit(ana, one, { name: one.name, price: 5, quantity: 2 })).pending,
    ).toBeUndefined();
    expect((await edit(ana, one, { description: 'Seats eight.' })).pending).toBe(true);
    const photo = (await ana.api.post('/api/photos', formOf({ image: await jpeg() }))).body;
    const pictured = await edit(ana, two, { photoIds: [photo._id] });
    expect([pictured.pending, await photoStatus(pictured.image!)]).toEqual([true, 404]);
  });

  test('that takes the phone number out publishes the advert', async () => {
    const ana = await createMember('ana');
    const advert = await createAdvert(ana, { ...SPAM, image: await jpeg() });
    await edit(ana, advert, { description: 'Ask in the chat.' });
    expect([await isPublic(advert), await photoStatus(advert.image!)]).toEqual([true, 200]);
  });

  async function editedUnderDeal() {
    const [ana, ben, eva] = [
      await createMember('ana'),
      await createMember('ben'),
      await createMember('eva'),
    ];
    const advert = await createAdvert(ana, { image: await jpeg(), quantity: 3 });
    await eva.api.post(`/api/favorites/${advert._id}`);
    const deal = await accepted(ana, ben, advert);
    expect((await edit(ana, advert, { ...SPAM, price: 60 })).pending).toBe(true);
    await runTasks();
    return { ana, ben, eva, advert, deal };
  }

  test('keeps the date and the deals, whose other side sees nothing new', async () => {
    const { ana, ben, eva, advert, deal } = await editedUnderDeal();
    expect(await dealOf(ben, deal)).toMatchObject({
      state: deal.state,
      adverts: [{ name: 'Oak table', image: null }],
    });
    const chats = (await ben.api.get('/api/chat/myChats')).body;
    expect(JSON.stringify(chats)).toMatch(
      /"name":"Oak table","deleted":false.*"images":\[\].*"pending":true/,
    );
    expect((await choose(ana, advert, { mark: 'reserved', with: 'eva' })).status).toBe(409);
    await step(ana, deal, 'complete');
    await runTasks();
    for (const { api } of [ben, eva]) {
      for (const path of ['deals', 'notifications', 'favorites', 'chat/myChats', 'users/me/export'])
        expect(JSON.stringify((await api.get(`/api/${path}`)).body)).not.toMatch(/loans|612 345/);
    }
    expect(await toldTo(eva)).toEqual([]);

    await approveAdvert(advert._id);
    await runTasks();
    expect((await visitor.get(pathOf(advert))).body.results.createdAt).toBe(advert.createdAt);
    expect(await toldTo(eva)).toEqual([expect.stringContaining('€60')]);
  });

  test('that is refused ends the deals, and is named by its last public name', async () => {
    const { ben, eva, advert, deal } = await editedUnderDeal();
    await moderateAdvert('remove-advert', advert._id, 'No.');
    await runTasks();
    expect((await dealOf(ben, deal)).reason).toBe('removed');
    expect(await toldTo(eva)).toEqual([expect.stringContaining('Oak table')]);
  });

  test('keeps the advert out of a bundle', async () => {
    const { ana, eva, advert } = await editedUnderDeal();
    expect((await tryOffer(eva, [await createAdvert(ana), advert])).status).toBe(404);
  });
});

describe('mail', () => {
  const toMo = 'mo@example.com: Rastro: something is waiting for a moderator';
  const toOperator = toMo.replace('mo@', 'op@');
  const toStaff = async () => (await mails()).filter((mail) => mail.includes('is waiting'));

  beforeEach(() => {
    withPolicy({ approval: 'all', moderators: ['mo@example.com'] });
    settings().OPERATOR_EMAIL = 'op@example.com';
  });

  test('moderators get one for all that waits, and another in an hour if more has come', async () => {
    const ana = await createMember('ana');
    await createAdvert(ana);
    expect(await toStaff()).toEqual([toMo, toOperator]);
    await createAdvert(ana);
    await fileReport({ username: 'ana' });
    expect(await toStaff()).toEqual([]);
    moveClock(61 * MINUTE);
    await runTasks();
    const [mail] = await inbox.collect();
    expect(mail!.text).toMatch(/2 adverts are waiting[^]*1 report is open/);
    moveClock(200 * MINUTE);
    expect(await toStaff()).toEqual([]);
  });

  test('once all is decided, the next thing is mailed at once, and a report not twice to the operator', async () => {
    const advert = await createAdvert(await createMember('ana'));
    await toStaff();
    await approveAdvert(advert._id);
    await fileReport({ advertId: advert._id });
    expect(await toStaff()).toEqual([toMo]);
  });

  test('with nobody to mail, the log says that an advert waits', async () => {
    withPolicy({ approval: 'all', moderators: [] });
    settings().OPERATOR_EMAIL = undefined;
    const warn = jest.spyOn(log, 'warn');
    await createAdvert(await createMember('ana'));
    expect(await toStaff()).toEqual([]);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('rastro waiting-adverts'));
    warn.mockRestore();
  });

  test('an owner is mailed the first and the last of a run of approvals', async () => {
    const ana = await createMember('ana');
    const adverts = [];
    for (let count = 0; count < 4; count++) adverts.push(await createAdvert(ana));
    for (const { _id } of adverts) await approveAdvert(_id);
    expect(await mails()).toEqual(Array(2).fill('ana@example.com: Your advert has been approved'));
  });
});
