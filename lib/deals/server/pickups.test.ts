import type { Advert } from '@/lib/adverts/schema';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { createAdvert, type TestMember } from '@/lib/testing/factories';
import { database } from '@/lib/platform/database';
import {
  accepted,
  createConfirmed,
  DAY,
  dealOf,
  fixPickup,
  flagsOf,
  fromNow,
  HOUR,
  step,
  tryStep,
} from '@/lib/testing/deals';
import { runTasks } from '@/lib/testing/tasks';
import type { Deal } from '../schema';
import { meetDeadline } from './deadlines';

withDatabase();

let ana: TestMember, ben: TestMember;
let table: Advert;

beforeEach(async () => {
  [ana, ben] = await Promise.all([createConfirmed('Ana'), createConfirmed('Ben')]);
  table = await createAdvert(ana);
});

const ADDRESS = 'Calle del Olmo 9, 3º; B\nEND:VEVENT';
let deal: Deal;

beforeEach(async () => {
  deal = await accepted(ana, ben, table);
});

async function calendarOf(member: TestMember) {
  const { body } = await member.api.get(`/api/deals/${deal._id}/pickup.ics`);
  const lines = String(body).replaceAll('\r\n ', '').split('\r\n');
  return (name: string) =>
    lines.filter((line) => line.startsWith(`${name}:`)).map((line) => line.slice(name.length + 1));
}

async function collectionsHolding(text: string) {
  const names = [];
  for (const collection of await database().collections()) {
    const all = JSON.stringify(await collection.find().toArray());
    if (all.includes(text)) names.push(collection.collectionName);
  }
  return names;
}

test('an address that looks like a scam carries its warning into the buyer’s calendar', async () => {
  await fixPickup(ana, ben, deal, fromNow(DAY));
  await step(ana, deal, 'set-address', { address: 'Pay a 50 € deposit first at this link' });
  expect((await calendarOf(ben))('DESCRIPTION')[0]).toContain('no payment or delivery service');
  expect((await calendarOf(ana))('DESCRIPTION')[0]).not.toContain('no payment');
});

test('one proposes 1 to 3 times in the next 30 days, and the other fixes one of them', async () => {
  const times = [1, 2, 29].map((days) => fromNow(days * DAY));
  const unfit = [
    [],
    [...times, fromNow(HOUR)],
    [fromNow(-1000)],
    [fromNow(31 * DAY)],
    [times[0]!.replace('Z', '')],
    undefined,
  ];
  for (const sent of unfit) {
    expect((await tryStep(ben, deal, 'propose-times', { times: sent })).body.errors).toMatchObject([
      { field: 'times' },
    ]);
  }
  expect((await tryStep(ana, deal, 'fix-time', { time: times[0] })).status).toBe(409);
  expect(await step(ben, deal, 'propose-times', { times })).toMatchObject({ times, due: null });
  expect((await tryStep(ben, deal, 'fix-time', { time: times[0] })).status).toBe(409);
  expect((await tryStep(ana, deal, 'fix-time', { time: fromNow(HOUR) })).status).toBe(400);
  expect(await step(ana, deal, 'fix-time', { time: times[1] })).toMatchObject({
    state: 'agreed',
    pickupAt: times[1],
    times: [],
    due: 'set-address',
  });
  expect((await step(ana, deal, 'propose-times', { times })).pickupAt).toBe(times[1]);
});

test('a time is an instant, so the hour that a clock change repeats is not mistaken', async () => {
  moveClock(Date.parse('2025-10-20T10:00:00Z') - Date.now());
  const times = ['2025-10-26T02:30:00+02:00', '2025-10-26T02:30:00+01:00'];
  expect((await step(ben, deal, 'propose-times', { times })).times).toHaveLength(2);
  const fixed = await step(ana, deal, 'fix-time', { time: '2025-10-25T21:30:00-04:00' });
  expect(fixed.pickupAt).toBe('2025-10-26T01:30:00.000Z');
  expect((await calendarOf(ben))('DTSTART')).toEqual(['20251026T013000Z']);
});

test('either may call a no-show, but only after the pickup', async () => {
  expect((await tryStep(ben, deal, 'no-show')).status).toBe(409);
  await fixPickup(ana, ben, deal, fromNow(HOUR));
  expect((await tryStep(ben, deal, 'no-show')).status).toBe(409);
  moveClock(HOUR);
  expect(await dealOf(ana, deal)).toMatchObject({
    due: 'complete',
    steps: expect.arrayContaining(['no-show']),
  });
  expect(await step(ben, deal, 'no-show')).toMatchObject({ state: 'cancelled', reason: 'no-show' });
  expect((await flagsOf(table)).reserved).toBe(false);
});

test('the calendar file keeps its UID, and its sequence rises', async () => {
  expect((await ben.api.get(`/api/deals/${deal._id}/pickup.ics`)).status).toBe(404);
  await fixPickup(ana, ben, deal, fromNow(DAY));
  const { headers } = await ben.api.get(`/api/deals/${deal._id}/pickup.ics`);
  expect(headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  const first = await calendarOf(ben);
  expect([first('SUMMARY'), first('TRIGGER')]).toEqual([['Pickup: Oak table'], ['-P1D', '-PT2H']]);
  await fixPickup(ben, ana, deal, fromNow(2 * DAY));
  const moved = await calendarOf(ana);
  await step(ben, deal, 'cancel');
  const cancelled = await calendarOf(ben);

  expect([moved('UID'), cancelled('UID')]).toEqual([first('UID'), first('UID')]);
  expect([first, moved, cancelled].map((file) => Number(file('SEQUENCE')))).toEqual([4, 6, 7]);
  expect(cancelled('STATUS')).toEqual(['CANCELLED']);
});

test('the address is in the deal and its calendar file while agreed, and is erased 7 days after', async () => {
  await fixPickup(ana, ben, deal, fromNow(DAY));
  expect((await tryStep(ben, deal, 'set-address', { address: ADDRESS })).status).toBe(409);
  expect((await tryStep(ana, deal, 'set-address', { address: ' ' })).status).toBe(400);
  await step(ana, deal, 'set-address', { address: ADDRESS });
  const { address, ...rest } = await dealOf(ben, deal);
  expect(address).toBe(ADDRESS);
  expect(JSON.stringify(rest)).not.toContain('Olmo');
  const file = await calendarOf(ben);
  expect(file('LOCATION')).toEqual(['Calle del Olmo 9\\, 3º\\; B\\nEND:VEVENT']);

  expect((await step(ana, deal, 'complete')).address).toBeNull();
  expect((await calendarOf(ben))('LOCATION')).toEqual([]);
  expect(JSON.stringify((await ben.api.get('/api/users/me/export')).body)).not.toContain('Olmo');
  expect((await ana.api.get('/api/users/me/export')).body.deals).toMatchObject([{ address }]);
  moveClock(7 * DAY - HOUR);
  await runTasks(meetDeadline);
  expect(await collectionsHolding('Olmo')).toEqual(['deals']);
  moveClock(HOUR);
  await runTasks(meetDeadline);
  expect(await collectionsHolding('Olmo')).toEqual([]);
});

test('a deal outlives its adverts and its chat, and is kept for a year after it ends', async () => {
  await step(ana, deal, 'complete');
  await ana.api.delete(`/api/adverts/${table._id}`);
  moveClock(8 * DAY);
  expect((await ben.api.get('/api/chat/myChats')).body.chats).toEqual([]);
  expect(await dealOf(ben, deal)).toMatchObject({
    state: 'completed',
    adverts: [{ name: 'Oak table' }],
  });
  moveClock(356 * DAY);
  await runTasks(meetDeadline);
  expect(await collectionsHolding(deal._id)).toContain('deals');
  moveClock(DAY);
  await runTasks(meetDeadline);
  expect(await collectionsHolding(deal._id)).not.toContain('deals');
});

test('when an account is deleted the other keeps the deal, without that name or address', async () => {
  await step(ana, deal, 'set-address', { address: ADDRESS });
  await ana.api.delete('/api/users/me');
  expect(await dealOf(ben, deal)).toMatchObject({
    state: 'lost',
    reason: 'account-deleted',
    seller: { _id: null, username: null },
  });
  expect(await collectionsHolding('Olmo')).toEqual([]);
  expect(await collectionsHolding(ana._id)).not.toContain('deals');
  await ben.api.delete('/api/users/me');
  expect(await collectionsHolding(deal._id)).toEqual([]);
});
