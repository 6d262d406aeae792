import { EventEmitter, once } from 'node:events';
import { profiled } from '@/lib/testing/alerts';
import { moveClock } from '@/lib/testing/clock';
import { withDatabase } from '@/lib/testing/database';
import { raceTasks, runTasks, storedTasks } from '@/lib/testing/tasks';
import { database, inTransaction } from '../database';
import { claim } from './attempt';
import { backlogsOf } from './backlog';
import { enqueue, enqueueAll, eraseTasksOf } from './enqueue';
import type { StoredTask } from './model';
import { defineTask, upkeep } from './task';
import { runDueTasks, startWorker } from './worker';

withDatabase();

const effects = () => database().collection<{ name: string }>('effects');
const done = async () => (await effects().find().toArray()).map(({ name }) => name);
const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000);

let failsOn: string | undefined;
const record = defineTask<string>({
  kind: 'record',
  queue: 'adverts',
  async runInTransaction(name, session) {
    await effects().insertOne({ name }, { session });
    if (name === failsOn) throw new Error('A bad entry.');
  },
});

beforeAll(() => database().createCollection('effects'));
beforeEach(() => (failsOn = undefined));

test('a task exists only if its transaction commits, and waits for its time', async () => {
  const failing = inTransaction(async (session) => {
    await enqueue(record, 'undone', { session });
    throw new Error('Rolled back');
  });
  await expect(failing).rejects.toThrow('Rolled back');
  await inTransaction((session) => enqueue(record, 'later', { session, runAt: inSeconds(60) }));
  await runTasks(record);
  expect(await done()).toEqual([]);
  moveClock(60_000);
  await runTasks(record);
  expect(await done()).toEqual(['later']);
});

test('rival processes run each task once, also one that a dead process had claimed', async () => {
  const names = [...'ABCDEFGH'];
  await enqueueAll(
    record,
    names.map((payload) => ({ payload, key: payload })),
  );
  await claim(record, 'record:A');
  await raceTasks(record);
  moveClock(20_000);
  await runTasks(record);
  expect((await done()).sort()).toEqual(names);
});

test('under a key, the waiting task stands, is replaced or is merged', async () => {
  const merge = (waiting: string, next: string) => (waiting === next ? undefined : waiting + next);
  const kinds = [
    record,
    { ...record, kind: 'replace', replaces: true as const },
    { ...record, kind: 'merge', merge },
  ];
  for (const task of kinds) for (const name of 'AB') await enqueue(task, name, { key: 'same' });
  for (const name of 'CC') await enqueue(kinds[2]!, name, { key: 'undone' });
  await runDueTasks(kinds);
  expect(await done()).toEqual(['A', 'B', 'AB']);
});

test('a task that is enqueued while it runs runs again, at the time asked', async () => {
  let runs = 0;
  const task = defineTask({
    kind: 'again',
    queue: 'upkeep',
    async run() {
      if (++runs === 1) await enqueue(task, undefined, { key: 'same', runAt: inSeconds(60) });
    },
  });
  await enqueue(task, undefined, { key: 'same' });
  await runTasks(task);
  expect(runs).toBe(1);
  moveClock(60_000);
  await runTasks(task);
  expect([runs, await storedTasks(task)]).toEqual([2, []]);
});

test('owners take turns', async () => {
  await enqueueAll(
    record,
    Array.from({ length: 20 }, () => ({ payload: 'ana', owner: 'ana' })),
  );
  await enqueue(record, 'ben', { owner: 'ben' });
  await runDueTasks([record]);
  expect((await done()).indexOf('ben')).toBe(5);
});

test('a task that fails leaves no effect, holds nobody up, shows, and is tried again', async () => {
  for (const name of ['Bad', 'Good']) await enqueue(record, name, { owner: 'ana' });
  failsOn = 'Bad';
  await runTasks(record);
  expect(await done()).toEqual(['Good']);
  expect(await backlogsOf([record])).toMatchObject([
    { name: 'adverts', waiting: 1, failing: 1, error: 'record: A bad entry.' },
  ]);
  failsOn = undefined;
  moveClock(60_000);
  await runTasks(record);
  expect(await done()).toEqual(['Good', 'Bad']);
  expect(await backlogsOf([record])).toMatchObject([{ waiting: 0, failing: 0 }]);
});

test('a task that keeps ending its process waits ever longer, shows, and still gets its turn', async () => {
  await enqueue(record, 'Fatal', { key: 'A' });
  const waits = [];
  for (const deaths of [3, 1, 1]) {
    for (let death = 0; death < deaths; death++) {
      expect(await claim(record, 'record:A')).not.toBeNull();
      moveClock(20_000);
    }
    await runTasks(record);
    const [{ runAt, failure }] = (await storedTasks(record)) as [StoredTask];
    waits.push(Math.round((runAt.getTime() - failure!.at.getTime()) / 10_000) * 10);
    moveClock(runAt.getTime() - Date.now());
  }
  expect([waits, await done()]).toEqual([[20, 60, 260], []]);
  expect(await backlogsOf([record])).toMatchObject([
    { failing: 1, error: expect.stringMatching(/^record: The process ended/) },
  ]);
  await runTasks(record);
  expect(await done()).toEqual(['Fatal']);
});

test("erasure takes the tasks that hold a member's data, and their name off the rest", async () => {
  await enqueue(record, 'hers', { memberIds: ['ana', 'ben'] });
  await enqueue(record, 'his', { owner: 'ana', memberIds: ['ben'] });
  await eraseTasksOf('ana');
  const [kept, ...others] = await storedTasks(record);
  expect([kept!.payload, kept!.owner, others]).toEqual(['his', undefined, []]);
});

test('a worker starts recurring tasks once, and a stuck kind delays no other', async () => {
  const events = new EventEmitter();
  const emit = (name: string) => async () => void events.emit(name);
  const sweep = upkeep('sweep', 60_000, emit('swept'));
  const quick = defineTask({ kind: 'quick', queue: 'mail', run: emit('quick') });
  const stuck = defineTask({
    kind: 'stuck',
    queue: 'mail',
    run: () => Promise.all([once(events, 'release'), emit('stuck')()]).then(() => {}),
  });
  let sweeps = 0;
  events.on('swept', () => sweeps++);
  const swept = once(events, 'swept');
  const stops = await Promise.all([1, 2].map(() => startWorker([sweep, quick, stuck])));
  await swept;
  await Promise.all([once(events, 'stuck'), enqueue(stuck, undefined)]);
  await Promise.all([once(events, 'quick'), enqueue(quick, undefined)]);
  events.emit('release');
  await Promise.all(stops.map((stop) => stop()));
  expect(sweeps).toBe(1);
  expect(await backlogsOf([sweep, quick, stuck])).toMatchObject([{ waiting: 0 }, { waiting: 0 }]);
});

test('a start brings back a recurring task that a wrong clock put years ahead', async () => {
  const sweep = upkeep('sweep', 60_000, async () => {});
  await enqueue(sweep, undefined, { key: 'next', runAt: inSeconds(1e8) });
  await (
    await startWorker([sweep])
  )();
  const [{ runAt }] = (await storedTasks(sweep)) as [StoredTask];
  expect(runAt.getTime()).toBeLessThanOrEqual(inSeconds(60).getTime());
});

test('finding what is due does not read the tasks that are not', async () => {
  const later = Array.from({ length: 500 }, (_, at) => ({
    payload: 'later',
    runAt: inSeconds(60 + at),
  }));
  await enqueueAll(record, later);
  const { keys } = await profiled('tasks', () => runDueTasks([record]));
  expect(keys).toBeLessThan(10);
});
