import type { Advert } from '@/lib/adverts/schema';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import { moderateAdvert, moderateMember } from '@/lib/safety/server/moderation';
import { visitor } from '@/lib/testing/api';
import {
  accepted,
  createConfirmed,
  DAY,
  dealOf,
  fixPickup,
  flagsOf,
  fromNow,
  HOUR,
  offer,
  step,
  toggle,
  tryOffer,
  tryStep,
} from '@/lib/testing/deals';
import { runTasks } from '@/lib/testing/tasks';
import { dealsOnAdverts } from './about-adverts';
import { meetDeadline } from './deadlines';

withDatabase();

let ana: TestMember, ben: TestMember, eva: TestMember;
let table: Advert;

beforeEach(async () => {
  [ana, ben, eva] = await Promise.all([
    createConfirmed('Ana'),
    createConfirmed('Ben'),
    createConfirmed('Eva'),
  ]);
  table = await createAdvert(ana);
});

const FREE = { reserved: false, sold: false };
const RESERVED = { reserved: true, sold: false };
const SOLD = { reserved: false, sold: true };

const statesOf = (...all: { _id: string }[]) =>
  Promise.all(all.map(async (deal) => (await dealOf(ana, deal)).state));
const choose = (choice: object) => ana.api.post(`/api/deals/advert/${table._id}/choice`, choice);

describe('a hold', () => {
  test('lasts until 3 days after agreement or extension, or 2 after the pickup if later', async () => {
    moveClock(0);
    const deal = await accepted(ana, ben, table);
    expect(deal.expiresAt).toBe(fromNow(3 * DAY));
    expect((await fixPickup(ana, ben, deal, fromNow(HOUR))).expiresAt).toBe(fromNow(3 * DAY));
    expect((await fixPickup(ana, ben, deal, fromNow(2 * DAY))).expiresAt).toBe(fromNow(4 * DAY));
    moveClock(3 * DAY);
    expect((await tryStep(ben, deal, 'extend')).status).toBe(409);
    expect((await step(ana, deal, 'extend')).expiresAt).toBe(fromNow(3 * DAY));

    moveClock(3 * DAY);
    await runTasks(meetDeadline);
    expect(await flagsOf(table)).toEqual(FREE);
    expect(await statesOf(deal)).toEqual(['expired']);
  });

  test('ends in a sale when the owner completes the deal, and the others lose theirs', async () => {
    const deal = await accepted(ana, ben, table);
    const other = await accepted(ana, eva, table);
    expect((await tryStep(ben, deal, 'complete')).status).toBe(409);
    expect((await step(ana, deal, 'complete')).state).toBe('completed');
    expect(await flagsOf(table)).toEqual(SOLD);
    expect(await dealOf(eva, other)).toMatchObject({
      state: 'lost',
      reason: 'sold',
      placeInLine: null,
    });
  });

  test('by hand never expires, and only the owner takes it over, unless they say to wait', async () => {
    await toggle(ana, table, 'reserved');
    moveClock(20 * DAY);
    expect((await dealsOnAdverts([table._id])).get(table._id)).not.toBe('held');
    const countered = await step(ana, await offer(ben, table), 'counter', { price: 110 });
    expect((await step(ben, countered, 'accept')).state).toBe('waiting');
    expect(await step(ana, await offer(eva, table), 'accept', { wait: true })).toMatchObject({
      state: 'waiting',
      placeInLine: 2,
    });
    expect((await accepted(ana, await createMember('Zoe'), table)).state).toBe('agreed');
    expect((await dealsOnAdverts([table._id])).get(table._id)).toBe('held');
  });
});

describe('the line', () => {
  test('runs in the order of acceptance, one deal at a time, at the same price', async () => {
    const zoe = await createMember('Zoe');
    const held = await accepted(ana, ben, table);
    const [second, first] = [await offer(zoe, table), await offer(eva, table, { price: 80 })];
    expect((await step(ana, first, 'accept')).placeInLine).toBe(1);
    expect(await step(ana, second, 'accept')).toMatchObject({ placeInLine: 2, steps: ['cancel'] });

    await step(ben, held, 'cancel');
    expect(await flagsOf(table)).toEqual(FREE);
    expect(await dealOf(ana, first)).toMatchObject({ state: 'offered', price: 80, due: 'accept' });
    expect(await dealOf(zoe, second)).toMatchObject({ state: 'waiting', placeInLine: 1 });
    await step(ana, first, 'counter', { price: 90 });
    expect(await statesOf(second)).toEqual(['waiting']);
    moveClock(2 * DAY);
    await runTasks(meetDeadline);
    expect(await statesOf(second, first)).toEqual(['offered', 'expired']);
  });

  test('passes over a bundle that is not wholly free, which keeps its place', async () => {
    const [zoe, max] = await Promise.all([createMember('Zoe'), createMember('Max')]);
    const lamp = await createAdvert(ana);
    const held = await accepted(ana, ben, table);
    await toggle(ana, lamp, 'reserved');
    const bundle = await accepted(ana, eva, [table, lamp]);
    const [single, last] = [await accepted(ana, zoe, table), await accepted(ana, max, table)];

    await step(ana, held, 'cancel');
    expect(await statesOf(bundle, single, last)).toEqual(['waiting', 'offered', 'waiting']);
    expect((await dealOf(eva, bundle)).placeInLine).toBe(1);
    await toggle(ana, lamp, 'reserved');
    await step(ana, single, 'decline');
    expect(await statesOf(bundle, last)).toEqual(['offered', 'waiting']);
  });

  test('is left after 14 days', async () => {
    await toggle(ana, table, 'reserved');
    const deal = await step(ana, await offer(ben, table), 'accept', { wait: true });
    moveClock(14 * DAY - HOUR);
    expect(await statesOf(deal)).toEqual(['waiting']);
    moveClock(HOUR);
    expect(await statesOf(deal)).toEqual(['expired']);
    expect(await flagsOf(table)).toEqual(RESERVED);
  });
});

describe('the toggles', () => {
  test('un-reserving cancels the deal that holds the advert, and is safe to retry', async () => {
    const lamp = await createAdvert(ana);
    const [held, next] = [await accepted(ana, ben, [table, lamp]), await accepted(ana, eva, lamp)];
    expect((await toggle(ana, table, 'reserved', true)).body).toEqual({ reserved: true });
    expect(await statesOf(held)).toEqual(['agreed']);
    expect((await toggle(ana, table, 'reserved', false)).body).toEqual({ reserved: false });
    expect((await toggle(ana, table, 'reserved', false)).body).toEqual({ reserved: false });
    expect(await statesOf(held, next)).toEqual(['cancelled', 'offered']);
    expect(await flagsOf(lamp)).toEqual(FREE);
  });

  test('marking sold completes the deal that holds only that advert, and undoing reopens none', async () => {
    const [held, other] = [await accepted(ana, ben, table), await offer(eva, table)];
    expect((await toggle(ben, table, 'sold')).status).toBe(403);
    expect((await toggle(ana, table, 'sold')).body).toEqual({ sold: true });
    expect((await toggle(ana, table, 'sold', true)).body).toEqual({ sold: true });
    expect((await toggle(ana, table, 'sold')).body).toEqual({ sold: false });
    expect(await statesOf(held, other)).toEqual(['completed', 'lost']);
    expect(await flagsOf(table)).toEqual(FREE);
  });

  test('marking one piece of a bundle sold loses it, and frees the rest', async () => {
    const lamp = await createAdvert(ana);
    const [bundle, next] = [
      await accepted(ana, ben, [table, lamp]),
      await accepted(ana, eva, lamp),
    ];
    await toggle(ana, table, 'sold');
    expect(await statesOf(bundle, next)).toEqual(['lost', 'offered']);
    expect([await flagsOf(table), await flagsOf(lamp)]).toEqual([SOLD, FREE]);
  });
});

describe('"for whom?"', () => {
  test('sold to someone else cancels first', async () => {
    const [held, next] = [await accepted(ana, ben, table), await accepted(ana, eva, table)];
    expect((await choose({ mark: 'sold' })).body).toEqual({ deal: null });
    expect(await dealOf(ben, held)).toMatchObject({ state: 'cancelled', reason: 'sold' });
    expect(await statesOf(next)).toEqual(['lost']);
    expect(await flagsOf(table)).toEqual(SOLD);
  });

  test('sold to a member completes their own deal', async () => {
    const [held, { _id }] = [await accepted(ana, ben, table), await offer(eva, table)];
    const { body } = await choose({ mark: 'sold', with: 'Eva', price: 95 });
    expect(body.deal).toMatchObject({ _id, state: 'completed', price: 95 });
    expect(await statesOf(held)).toEqual(['lost']);
  });

  test('reserved for a member accepts their offer', async () => {
    await offer(ben, table);
    await offer(eva, table);
    expect((await choose({ mark: 'reserved', with: 'Ben' })).body.deal.state).toBe('agreed');
    expect((await choose({ mark: 'reserved', with: 'Eva' })).status).toBe(409);
  });

  test('reserved for a member with no offer keeps it for their acceptance, until un-reserved', async () => {
    for (const member of [ben, eva]) await step(member, await offer(member, table), 'cancel');
    const evas = (await choose({ mark: 'reserved', with: 'Eva' })).body.deal;
    expect(evas).toMatchObject({ state: 'offered', price: 120 });
    expect(await flagsOf(table)).toEqual(RESERVED);
    await toggle(ana, table, 'reserved');
    const bens = (await choose({ mark: 'reserved', with: 'Ben' })).body.deal;
    expect((await step(eva, evas, 'accept')).state).toBe('waiting');
    expect((await step(ben, bens, 'accept')).state).toBe('agreed');
  });
});

describe('a deal is lost at once, and lets go of its adverts,', () => {
  test.each<[string, () => Promise<unknown>]>([
    ['deleted', () => ana.api.delete(`/api/adverts/${table._id}`)],
    ['removed', () => moderateAdvert('remove-advert', table._id, 'Stolen')],
    ['type-changed', () => ana.api.patch(`/api/adverts/${table._id}`, { type: 'buy' })],
    ['blocked', () => ana.api.post('/api/blocks/Ben')],
    ['blocked', () => ben.api.post('/api/blocks/Ana')],
    ['suspended', () => moderateMember('suspend-user', 'Ben', 'Fraud')],
    ['account-deleted', () => ben.api.delete('/api/users/me')],
  ])('with the reason %s', async (reason, act) => {
    const lamp = await createAdvert(ana);
    const [deal, next] = [await accepted(ana, ben, [table, lamp]), await accepted(ana, eva, lamp)];
    await act();
    expect(await flagsOf(lamp)).toEqual(FREE);
    expect(await dealOf(ana, deal)).toMatchObject({ state: 'lost', reason, steps: [] });
    expect(await statesOf(next)).toEqual(['offered']);
  });

  test('also of one that is out of view, which stays so', async () => {
    const deal = await accepted(ana, ben, table);
    await moderateAdvert('remove-advert', table._id, 'Stolen');
    expect((await visitor.get('/api/adverts')).body.totalPages).toBe(0);
    await moderateAdvert('reinstate-advert', table._id);
    expect(await flagsOf(table)).toEqual(FREE);

    const second = await accepted(ana, ben, table);
    await moderateMember('suspend-user', 'Ana', 'Fraud');
    expect(await dealOf(ben, second)).toMatchObject({ state: 'lost', reason: 'suspended' });
    await moderateMember('reinstate-user', 'Ana');
    expect(await flagsOf(table)).toEqual(FREE);
    expect((await dealOf(ben, deal)).state).toBe('lost');
  });

  test('and the edit that changed the type answers the advert as it now is', async () => {
    await accepted(ana, ben, table);
    const { body } = await ana.api.patch(`/api/adverts/${table._id}`, {
      type: 'buy',
      paused: true,
    });
    expect(body.results).toMatchObject({ ...FREE, paused: true });
    expect(await flagsOf(table)).toEqual(FREE);
  });

  test('even when the offer is made as the block or the deletion arrives', async () => {
    const lamp = await createAdvert(ana);
    await Promise.all([
      tryOffer(ben, table),
      ana.api.post('/api/blocks/Ben'),
      tryOffer(eva, lamp),
      ana.api.delete(`/api/adverts/${lamp._id}`),
    ]);
    expect((await ana.api.get('/api/deals?open=true')).body.results).toEqual([]);
    expect((await tryOffer(ben, table)).body.code).toBe('BLOCKED');
  });
});
