import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSnapshot } from '../backup/snapshot';
import {
  connectDatabase,
  database,
  disconnectDatabase,
  inTransaction,
  isDatabaseAway,
} from '../database';
import { migrate } from '../migrations';
import { openEmbeddedDatabase, type EmbeddedDatabase } from './embedded-database';
import { runningMongod } from './mongod';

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
