import type { Advert } from '@/lib/adverts/schema';
import { database } from '@/lib/platform/database';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import {
  accepted,
  choose,
  DAY,
  dealOf,
  fixPickup,
  flagsOf,
  fromNow,
  HOUR,
  offer,
  step,
  toggle,
  toldTo,
  tryOffer,
  tryStep,
} from '@/lib/testing/deals';
import { createAdvert, createMember, type TestMember } from '@/lib/testing/factories';
import type { Deal } from '../schema';
import { MAX_OPEN_DEALS } from '../limits';
import { lastPriceOf } from '../ui/parties';
import { deals } from './model';

withDatabase();

let ana: TestMember, ben: TestMember, eva: TestMember;
let table: Advert;

beforeEach(async () => {
  [ana, ben, eva] = await Promise.all([
    createMember('Ana'),
    createMember('Ben'),
    createMember('Eva'),
  ]);
  table = await createAdvert(ana);
});

const isReserved = async () => (await flagsOf(table)).reserved;

describe('a block', () => {
  test('tells the other only that the deal has ended, and leaves the blocker no news of it', async () => {
    const deal = await accepted(ana, ben, table);
    await step(ana, deal, 'propose-times', { times: [fromNow(DAY)] });
    await ben.api.post('/api/blocks/Ana');
    expect(await toldTo(ana)).toEqual(['Your deal for “Oak table” has ended.']);
    // Not merely out of view, so there is nothing to mail, or to come back on unblocking.
    await ben.api.delete('/api/blocks/Ana');
    expect(await toldTo(ben)).toEqual([]);
    expect(await database().collection('notifications').countDocuments()).toBe(1);
  });

  test('also silences the other’s step in a deal that had ended before it', async () => {
    await step(ana, await offer(ben, table), 'decline');
    await ben.api.post('/api/blocks/Ana');
    expect(await toldTo(ben)).toEqual([]);
  });
});

test('whoever ends a deal no longer reads that the pickup is to be arranged', async () => {
  await step(ben, await accepted(ana, ben, table), 'cancel');
  expect(await toldTo(ben)).toEqual([]);
});

describe('sold to a member', () => {
  test('closes at their last price, not at the owner’s counter', async () => {
    await step(ana, await offer(ben, table), 'counter', { price: 190 });
    expect((await choose(ana, table, { mark: 'sold', with: 'Ben' })).body.deal.price).toBe(100);
    expect(await toldTo(ben)).toEqual([
      'Ana completed your deal for “Oak table” at €100. How was it?',
    ]);
  });

  test('closes at what was paid, also when another price was agreed', async () => {
    await accepted(ana, ben, table);
    const { body } = await choose(ana, table, { mark: 'sold', with: 'Ben', price: 85 });
    expect(body.deal).toMatchObject({ state: 'completed', price: 85 });
    expect(await flagsOf(table)).toEqual({ reserved: false, sold: true });
  });
});

describe('a deal called from the line', () => {
  let called: Deal, behind: Deal;
  beforeEach(async () => {
    await toggle(ana, table, 'reserved');
    called = await step(ana, await offer(eva, table, { price: 80 }), 'accept', { wait: true });
    behind = await step(ana, await offer(await createMember('Zoe'), table), 'accept', {
      wait: true,
    });
    await toggle(ana, table, 'reserved');
  });

  test.each<[string, () => Promise<unknown>]>([
    ['agreed with a newcomer', () => accepted(ana, ben, table)],
    ['reserved by hand', () => toggle(ana, table, 'reserved')],
    [
      'agreed with a newcomer after a counter',
      () => step(ana, called, 'counter', { price: 200 }).then(() => accepted(ana, ben, table)),
    ],
  ])('goes back to its head, and is told, when the advert is %s', async (_, act) => {
    await act();
    expect(await dealOf(eva, called)).toMatchObject({
      state: 'waiting',
      placeInLine: 1,
      price: 80,
    });
    expect(await toldTo(eva)).toEqual([
      'Another reservation came first. The offer of €80 for “Oak table” is back in the line, and keeps its place.',
    ]);
    await toggle(ana, table, 'reserved');
    expect(await dealOf(ana, called)).toMatchObject({ state: 'offered', due: 'accept' });
    expect((await dealOf(ana, behind)).placeInLine).toBe(1);
  });

  test('is sold at its agreed price, not at a counter dropped on going back', async () => {
    await step(ana, called, 'counter', { price: 200 });
    await step(eva, called, 'counter', { price: 110 });
    await toggle(ana, table, 'reserved');
    await toggle(ana, table, 'reserved');
    const agreed = await step(ana, called, 'accept');
    expect(agreed).toMatchObject({ state: 'agreed', price: 80 });
    expect(lastPriceOf(agreed, 'theirs')).toBe(8000);
    expect((await choose(ana, table, { mark: 'sold', with: 'Eva' })).body.deal.price).toBe(80);
  });
});

describe('reserved for a member who has agreed no price', () => {
  let deal: Deal;
  beforeEach(async () => {
    await step(ben, await offer(ben, table), 'cancel');
    deal = (await choose(ana, table, { mark: 'reserved', with: 'Ben' })).body.deal;
  });

  test('tells them so, once', async () => {
    expect((await choose(ana, table, { mark: 'reserved', with: 'Ben' })).body.deal).toEqual(deal);
    expect(await dealOf(ben, deal)).toMatchObject({ state: 'offered', holds: true, heldBy: null });
    expect(await toldTo(ben)).toEqual([
      'Ana has reserved “Oak table” for you, and offers €120. The reservation ends with this offer.',
    ]);
  });

  test.each<[string, () => unknown]>([
    ['declined', () => step(ben, deal, 'decline')],
    ['cancelled', () => step(ana, deal, 'cancel')],
    ['expired', () => moveClock(2 * DAY)],
    ['lost', () => ben.api.post('/api/blocks/Ana')],
  ])('holds it against others until the offer is %s', async (state, act) => {
    const backup = await offer(eva, table);
    expect(backup.heldBy).toBe('deal');
    expect((await step(ana, backup, 'accept')).state).toBe('waiting');
    await act();
    expect((await dealOf(ben, deal)).state).toBe(state);
    expect(await isReserved()).toBe(false);
    expect((await dealOf(eva, backup)).state).toBe('offered');
  });

  test('lasts through bargaining', async () => {
    await step(ben, deal, 'counter', { price: 90 });
    expect(await isReserved()).toBe(true);
    expect((await step(ana, deal, 'accept')).state).toBe('agreed');
    expect(await isReserved()).toBe(true);
  });

  test('tells them when it is un-reserved', async () => {
    await toggle(ana, table, 'reserved');
    expect(await toldTo(ben)).toEqual([
      'Ana has ended your reservation of “Oak table”. The offer is still open.',
    ]);
  });
});

describe('asking to move a pickup', () => {
  let deal: Deal;
  const propose = (member: TestMember, ...waits: number[]) =>
    step(member, deal, 'propose-times', { times: waits.map(fromNow) });
  beforeEach(async () => {
    moveClock(0);
    deal = await fixPickup(ana, ben, await accepted(ana, ben, table), fromNow(5 * HOUR));
  });

  test('leaves it standing, beside those of the new times that are still ahead', async () => {
    await propose(ben, HOUR, DAY);
    expect(await toldTo(ana)).toEqual([
      'Ben asks to move the pickup of “Oak table”. It stands until you choose another time.',
    ]);
    const later = fromNow(DAY);
    moveClock(2 * HOUR);
    expect(await dealOf(ana, deal)).toMatchObject({ pickupAt: deal.pickupAt, times: [later] });
  });

  test('in time shields the one who asked from a no-show, until it is answered', async () => {
    await propose(ben, HOUR);
    moveClock(6 * HOUR);
    expect(await dealOf(ana, deal)).toMatchObject({ pickupPassed: true, due: 'complete' });
    expect((await dealOf(ben, deal)).steps).toContain('no-show');
    await propose(ben, DAY);
    expect((await tryStep(ana, deal, 'no-show')).status).toBe(409);
    expect((await propose(ana, DAY)).steps).toContain('no-show');
  });

  test('after its hour does not', async () => {
    moveClock(6 * HOUR);
    await propose(ben, DAY);
    expect((await step(ana, deal, 'no-show')).state).toBe('cancelled');
  });
});

test('no news of a gift names a price', async () => {
  const gift = await createAdvert(ana, { name: 'Fern', free: true, price: 0 });
  const first = await step(ana, await offer(ben, gift, { price: 0 }), 'accept');
  await step(ana, await offer(eva, gift, { price: 0 }), 'accept');
  expect([...(await toldTo(ben)), ...(await toldTo(eva))]).toEqual([
    'Ana agreed to the free handover of “Fern”. Arrange the pickup.',
    'Ana agreed to the free handover of “Fern” as a backup. The deal is in the line.',
  ]);
  await step(ben, first, 'cancel');
  expect(await toldTo(eva)).toEqual(['Available again: “Fern”. This request is next in line.']);
});

test('an advert takes 200 open deals, and can still be sold to anyone who asked', async () => {
  await step(eva, await offer(eva, table), 'cancel');
  const { _id } = await offer(await createMember('Zoe'), table);
  const stored = (await deals().findOne({ _id }))!;
  await deals().insertMany(
    Array.from({ length: MAX_OPEN_DEALS - 2 }, (_, at) => ({
      ...stored,
      _id: `${at}`.padStart(24, '0'),
    })),
  );
  expect((await tryOffer(ben, table)).status).toBe(201);
  expect(await tryOffer(eva, table)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('“Oak table” already has 200 open deals') },
  });
  expect((await choose(ana, table, { mark: 'sold', with: 'Eva' })).body.deal.state).toBe(
    'completed',
  );
});
