import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import mongoose from 'mongoose';
import { readSnapshot } from '../backup/snapshot';
import {
  connectDatabase,
  database,
  disconnectDatabase,
  inTransaction,
  isDatabaseAway,
} from '../database';
import { migrate } from '../migrations/migrate';
import { openEmbeddedDatabase, type EmbeddedDatabase } from './embedded-database';
import { runningMongod } from './mongod';
import { AGE_OUT_EVERY_MS, ageOutOplog } from './oplog';

const DAY_MS = 24 * 60 * 60_000;

// These tests follow one database through its life, because each start takes seconds.
const dataDir = realpathSync(mkdtempSync(join(tmpdir(), 'rastro-embedded-')));
const folder = join(dataDir, 'database');
const notes = () => database().collection('notes');
let embedded: EmbeddedDatabase;

beforeAll(async () => {
  embedded = await openEmbeddedDatabase(dataDir);
  await connectDatabase(embedded.uri, 'test');
  await notes().insertOne({ text: 'kept' });
});

afterAll(async () => {
  await disconnectDatabase();
  await embedded.close();
  rmSync(dataDir, { recursive: true });
});

test('its users share one mongod, which outlives whoever started it', async () => {
  const pid = runningMongod(folder);
  const second = await openEmbeddedDatabase(dataDir);
  await embedded.close();
  embedded = second;
  expect(runningMongod(folder)).toBe(pid);
  expect(await notes().countDocuments()).toBe(1);
});

test('it records which MongoDB wrote it', async () => {
  const { version } = await database().admin().buildInfo();
  expect(readFileSync(join(folder, 'version'), 'utf8')).toBe(version);
});

// MongoDB trims only what is minutes old, so this checks the pace and does not wait for the trim.
test('an oplog that holds six-day-old writes is filled fast enough to turn over in a day', async () => {
  const local = mongoose.connection.getClient().db('local');
  const stats = () => local.command({ collStats: 'oplog.rs' });
  const before = await stats();
  await ageOutOplog();
  expect((await stats()).size - before.size).toBeLessThan(100_000);

  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 6 * DAY_MS);
  await ageOutOplog().finally(() => clock.mockRestore());
  const added = (await stats()).size - before.size;
  expect(added * (DAY_MS / AGE_OUT_EVERY_MS)).toBeGreaterThan(2 * before.maxSize);
});

test('a backup widens a snapshot window that is too short, and puts it back', async () => {
  const admin = database().admin();
  const name = 'minSnapshotHistoryWindowInSeconds';
  const window = async () => (await admin.command({ getParameter: 1, [name]: 1 }))[name];
  await migrate(() => {});
  await admin.command({ setParameter: 1, [name]: 1 });

  const snapshot = readSnapshot();
  await snapshot.next();
  expect(await window()).toBeGreaterThanOrEqual(120);
  await snapshot.return(undefined);
  expect(await window()).toBe(1);
});

test('the last user stops it, and a transaction then gives up instead of waiting', async () => {
  await embedded.close();
  expect(runningMongod(folder)).toBeUndefined();
  const write = inTransaction((session) => notes().insertOne({ text: 'lost' }, { session }));
  expect(isDatabaseAway(await write.catch((error) => error))).toBe(true);
});

test('it moves to another port when its own has been taken', async () => {
  await disconnectDatabase();
  const port = Number(readFileSync(join(folder, 'port'), 'utf8'));
  const squatter = createServer((socket) => socket.destroy()).listen(port, '127.0.0.1');
  embedded = await openEmbeddedDatabase(dataDir).finally(() => squatter.close());

  expect(embedded.uri).not.toContain(`:${port}`);
  await connectDatabase(embedded.uri, 'test');
  await notes().insertOne({ text: 'new' });
  expect(await notes().distinct('text')).toEqual(['kept', 'new']);
});
