import { randomUUID } from 'node:crypto';
import { connectDatabase, database, disconnectDatabase } from '../database';
import { formatCollection, migrate, storedFormat } from './migrate';
import type { Step } from './step';

const migrateThrough = (migrations: Step[][]) => migrate(() => {}, { migrations });
const migration = (...names: string[]): Step[] =>
  names.map((name) => ({
    description: name,
    run: (db) => db.collection('runs').insertOne({ name }),
  }));
const runs = async () =>
  (await database().collection('runs').find().toArray()).map(({ name }) => name);

beforeAll(() => connectDatabase(process.env.TEST_MONGODB_URI!, `test-${randomUUID()}`));
afterEach(() => database().dropDatabase());
afterAll(disconnectDatabase);

test('a new database starts at the newest format, with nothing to migrate', async () => {
  await migrateThrough([migration('a'), migration('b')]);
  expect(await storedFormat(3)).toBe(3);
  expect(await runs()).toEqual([]);
});

test('processes that start together run each step once, in order, and all wait for it', async () => {
  await migrateThrough([]);
  const starts = Array.from({ length: 5 }, () =>
    migrateThrough([migration('a'), migration('b', 'c')]).then(runs),
  );
  expect(await Promise.all(starts)).toEqual(Array(5).fill(['a', 'b', 'c']));
});

test('a migration that failed runs again at the next start, and earlier ones do not', async () => {
  await migrateThrough([]);
  const broken = { description: 'b', run: () => Promise.reject(new Error('Broken')) };
  await expect(migrateThrough([migration('a'), [broken]])).rejects.toThrow('Broken');
  await migrateThrough([migration('a'), migration('b')]);
  expect(await runs()).toEqual(['a', 'b']);
});

test('the migration of a killed process is taken over once its lease has ended', async () => {
  await formatCollection().insertOne({
    _id: 'format',
    version: 1,
    migrator: 'killed',
    leaseEndsAt: new Date(0),
  });
  await migrateThrough([migration('a')]);
  expect(await runs()).toEqual(['a']);
});

test('a newer format is refused and left as it is', async () => {
  await migrateThrough([migration('a')]);
  await expect(migrateThrough([])).rejects.toThrow(/format 2.*up to 1\. Upgrade Rastro/);
  expect(await storedFormat(2)).toBe(2);
});
