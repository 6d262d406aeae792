import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { publishElsewhere, withSignals } from '@/lib/testing/signals';
import { createCache } from './cache';
import { changeCount, hasChanged, recordChange } from './changes';
import { deleteOldSignals, eraseSignalsOf } from './delete';
import { signalBatches } from './model';
import { nextHeartbeat } from './receive';
import { EVERYTHING, flushSignals, publish, subscribe } from './signals';

withDatabase();
withSignals();

let heard: string[];
let unsubscribe: () => void;
beforeEach(() => {
  heard = [];
  unsubscribe = subscribe(({ subjects }) => heard.push(...subjects));
});
afterEach(() => (unsubscribe(), jest.restoreAllMocks()));

const stored = () => signalBatches().distinct('signals.subjects');

test('a process hears its own signals at once and only once, and stores them together', async () => {
  publish(['a']);
  publish(['b', 'c']);
  expect(heard).toEqual(['a', 'b', 'c']);
  await flushSignals();
  expect(await signalBatches().countDocuments({ 'signals.1.subjects': 'c' })).toBe(1);
  await publishElsewhere(['d']);
  expect(heard).toEqual(['a', 'b', 'c', 'd']);
});

test('a broken cursor is announced, and then nothing is repeated or left out', async () => {
  await publishElsewhere(['before']);
  // The cursor rests on a batch that its filter passed over, and ends when that goes.
  publish(['own']);
  await flushSignals();
  await nextHeartbeat();
  await signalBatches().deleteOne({ 'signals.subjects': 'own' });
  await publishElsewhere(['during']);
  expect(heard).toEqual(['before', 'own', EVERYTHING, 'during']);
});

test('signals flow again after the collection was dropped and made by an insert', async () => {
  await signalBatches().drop();
  await publishElsewhere(['after']);
  expect(heard).toEqual([EVERYTHING, 'after']);
});

test("old signals and an erased member's go without breaking the cursor", async () => {
  await publishElsewhere(['member:1']);
  await eraseSignalsOf('2');
  await deleteOldSignals();
  expect(await stored()).toEqual(['member:1']);
  await eraseSignalsOf('1');
  await publishElsewhere(['lists']);
  expect(await stored()).toEqual(['lists']);

  moveClock(31_000);
  await deleteOldSignals();
  await publishElsewhere(['new']);
  expect(await stored()).toEqual(['new']);
  expect(heard).toEqual(['member:1', 'lists', 'new']);
});

test('a cache drops what a signal names, and gives nothing while signals lag', async () => {
  const cache = createCache<string>({ maxSize: 10 });
  const since = changeCount();
  for (const key of 'ab') cache.set(key, key, { subjects: [key], since });
  await publishElsewhere(['a']);
  cache.set('a', 'read before the signal', { subjects: ['a'], since });
  expect([cache.get('a'), cache.get('b')]).toEqual([undefined, 'b']);

  jest.spyOn(performance, 'now').mockReturnValue(performance.now() + 1000);
  expect(cache.get('b')).toBeUndefined();
});

test('a change stays known when there are too many subjects to remember', () => {
  const since = changeCount();
  for (let at = 0; at < 100_010; at++) recordChange([`advert:${at}`]);
  expect(hasChanged(['advert:0'], since)).toBe(true);
  expect(hasChanged(['advert:0'], changeCount())).toBe(false);
});
