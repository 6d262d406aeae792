import { randomBytes, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { mongo } from 'mongoose';
import { connectDatabase, database, disconnectDatabase } from '../database';
import { CURRENT_FORMAT, formatCollection, migrate } from '../migrations/migrate';
import { checkReplaceable, writeBackupFile } from './backup-file';
import type { Entry } from './entries';
import { restoreBackup, verifyBackup } from './restore';
import { readSnapshot } from './snapshot';

const folder = fs.mkdtempSync(join(tmpdir(), 'rastro-backup-'));
const file = join(folder, 'site.backup');
const users = () => database().collection('users');
const start = () => migrate(() => {});
const backUp = (entries = readSnapshot()) => writeBackupFile(file, entries);

async function restore(onProgress?: () => void) {
  const header = await verifyBackup(file);
  await restoreBackup(file, { header, contentCollections: ['users'], onProgress });
}

async function contents() {
  const found: Record<string, unknown> = {};
  for (const collection of await database().collections()) {
    const raw = await collection.find<Uint8Array>({}, { raw: true }).sort('_id').toArray();
    found[collection.collectionName] = {
      documents: raw.map((bson) => Buffer.from(bson).toString('base64')),
      indexes: await collection.indexes({ full: false }),
    };
  }
  return found;
}

beforeAll(() => connectDatabase(process.env.TEST_MONGODB_URI!, `test-${randomUUID()}`));

beforeEach(async () => {
  await database().dropDatabase();
  await start();
  await users().insertOne({ name: 'Ana' });
});

afterAll(async () => {
  await database().dropDatabase();
  await disconnectDatabase();
  fs.rmSync(folder, { recursive: true });
});

test('a restore gives back every byte, type, index and stored file', async () => {
  await users().createIndex({ name: 1 }, { unique: true, collation: { locale: 'es' } });
  await users().insertOne({
    name: 'Íñigo 🪑',
    whole: new mongo.Double(2),
    long: mongo.Long.fromNumber(5),
    nested: [{ at: new Date(), none: null }],
  });
  const photo = randomBytes(5 * 2 ** 20);
  const upload = new mongo.GridFSBucket(database()).openUploadStream('photo');
  await finished(upload.end(photo));
  const before = await contents();

  await backUp();
  await database().dropDatabase();
  await restore();

  expect(await contents()).toEqual(before);
  const download = new mongo.GridFSBucket(database()).openDownloadStream(upload.id);
  expect((await buffer(download)).equals(photo)).toBe(true);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
});

test('a backup holds one moment, whatever is written while it runs', async () => {
  const adverts = database().collection('adverts');
  await adverts.insertMany(Array.from({ length: 300 }, (_, price) => ({ price })));
  const before = await contents();

  async function* disturbed() {
    for await (const entry of readSnapshot()) {
      yield entry;
      if (entry.kind === 'document') continue;
      await users().insertOne({ name: 'Late' });
      await adverts.updateMany({}, { $inc: { price: 1 } });
      await adverts.deleteOne({});
    }
  }
  await backUp(disturbed());
  await database().dropDatabase();
  await restore();

  expect(await contents()).toEqual(before);
});

test('any changed, missing or added byte is noticed', async () => {
  await backUp();
  const whole = fs.readFileSync(file);
  const variants = [...whole.keys()].flatMap((at) => [
    whole.subarray(0, at),
    whole.map((byte, index) => (index === at ? byte ^ 0x40 : byte)),
  ]);
  for (const variant of [...variants, Buffer.concat([whole, Buffer.of(0)])]) {
    fs.writeFileSync(file, variant);
    await expect(verifyBackup(file)).rejects.toThrow(/is damaged/);
  }
});

test('a backup of a newer format is refused', async () => {
  async function* newer(): AsyncGenerator<Entry> {
    const header = { format: CURRENT_FORMAT + 1, createdAt: new Date(), collections: [] };
    yield { kind: 'header', header };
  }
  await backUp(newer());
  await expect(verifyBackup(file)).rejects.toThrow(/newer Rastro/);
});

test('a failed backup leaves the earlier one, and nothing else', async () => {
  await backUp();
  const earlier = fs.readFileSync(file);
  await formatCollection().deleteMany({});

  await expect(backUp()).rejects.toThrow(/no site here/);
  expect(fs.readFileSync(file)).toEqual(earlier);
  expect(fs.readdirSync(folder)).toEqual(['site.backup']);
});

test('only a backup may be overwritten', async () => {
  await backUp();
  await expect(checkReplaceable(file)).resolves.toBeUndefined();
  await expect(checkReplaceable(folder)).rejects.toThrow(/not a Rastro backup/);
  await expect(checkReplaceable(__filename)).rejects.toThrow(/not a Rastro backup/);
});

test("a database with members, or with another program's data, is left alone", async () => {
  await backUp();
  const before = await contents();
  await expect(restore()).rejects.toThrow(/not empty \(it has users\)/);
  expect(await contents()).toEqual(before);

  await database().dropDatabase();
  await database().collection('invoices').insertOne({});
  await expect(restore()).rejects.toThrow(/not empty \(it has invoices\)/);
});

test('a site that was only ever started counts as empty', async () => {
  await backUp();
  await users().deleteMany({});
  await restore();
  expect(await users().countDocuments()).toBe(1);
});

test('an interrupted restore cannot be served or backed up, and can be run again', async () => {
  await users().insertMany(Array.from({ length: 8 }, () => ({ filler: randomBytes(2 ** 20) })));
  await backUp();
  await database().dropDatabase();

  let entries = 0;
  const interrupt = () => {
    if (++entries === 10) throw new Error('Interrupted');
  };
  await expect(restore(interrupt)).rejects.toThrow('Interrupted');
  expect(await users().countDocuments()).toBe(5);
  await expect(start()).rejects.toThrow(/restore .* has not finished/);
  await expect(backUp()).rejects.toThrow(/restore .* has not finished/);

  await restore();
  await start();
  expect(await users().countDocuments()).toBe(9);
});

test('a collection that is not backed up is left out', async () => {
  await database().collection('events').insertOne({ text: 'gone in a moment' });
  await backUp(readSnapshot(['events']));
  const saved = fs.readFileSync(file, 'latin1');
  expect(saved).toContain('Ana');
  expect(saved).not.toContain('gone in a moment');
});
