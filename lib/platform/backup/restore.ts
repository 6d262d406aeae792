import { mongo } from 'mongoose';
import { OperatorError } from '@/lib/shared/errors';
import { database, isUsedByOthers } from '../database';
import { CURRENT_FORMAT, formatCollection } from '../migrations/migrate';
import { StoredRules } from '../rules';
import { readBackupFile } from './backup-file';
import type { Entry, Header, OnProgress } from './entries';
import { erasedIds } from './erased';

const BATCH_BYTES = 4 * 2 ** 20;
// Keeps each value's BSON type, where the driver would turn them all into JavaScript's.
const AS_STORED = { promoteValues: false, promoteLongs: false, bsonRegExp: true };

/** Reads the whole file without touching any database, and refuses it unless it can be restored. */
export async function verifyBackup(path: string, onProgress?: OnProgress): Promise<Header> {
  let header: Header | undefined;
  for await (const entry of readBackupFile(path, onProgress)) {
    if (entry.kind === 'header') header = entry.header;
  }
  if (!header || header.format > CURRENT_FORMAT) {
    throw new OperatorError(`${path} holds data from a newer Rastro. Upgrade this one first.`);
  }
  return header;
}

async function checkVacant(contentCollections: string[]): Promise<void> {
  if (await isUsedByOthers()) {
    throw new OperatorError('Another Rastro is using this database. Stop it before restoring.');
  }
  const format = await formatCollection().findOne({ _id: 'format' });
  if (format?.restoring) return;

  const suspects = format
    ? contentCollections.map((name) => database().collection(name))
    : await database().collections();
  for (const collection of suspects) {
    if (await collection.findOne({}, { projection: { _id: 1 } })) {
      throw new OperatorError(
        `The database is not empty (it has ${collection.collectionName}). Restore into a new DATA_DIR, or a new database in MONGODB_URI.`,
      );
    }
  }
}

async function load(entries: AsyncIterable<Entry>): Promise<void> {
  let name = '';
  let batch: mongo.Document[] = [];
  let bytes = 0;
  const flush = async (): Promise<void> => {
    if (batch.length > 0) await database().collection(name).insertMany(batch);
    [batch, bytes] = [[], 0];
  };
  for await (const entry of entries) {
    if (entry.kind === 'collection') {
      await flush();
      name = entry.name;
    } else if (entry.kind === 'document') {
      batch.push(mongo.BSON.deserialize(entry.bson, AS_STORED));
      bytes += entry.bson.length;
      if (bytes >= BATCH_BYTES) await flush();
    }
  }
  await flush();
}

interface RestoreOptions {
  /** From `verifyBackup`. */
  header: Header;
  /** A site with nothing in these was only ever started, and counts as empty. */
  contentCollections: string[];
  isRehearsal?: boolean;
  onProgress?: OnProgress;
}

async function storedAmong(userIds: string[]): Promise<string[]> {
  const $in = userIds.map((id) => new mongo.ObjectId(id));
  return (await database().collection('users').distinct('_id', { _id: { $in } })).map(String);
}

/**
 * Until its last write the database is marked, so that half a restore is never served. Returns the
 * ids of its members who have been erased since.
 */
export async function restoreBackup(
  path: string,
  { header, contentCollections, isRehearsal, onProgress }: RestoreOptions,
): Promise<string[]> {
  await checkVacant(contentCollections);
  const noted = [...erasedIds(path, header), ...(header.erased ?? [])];
  // A backup from before there were rules must not be read under this database's.
  const replaced = [...header.collections, StoredRules.collection].map(({ name }) => name);
  const marked = await formatCollection().findOneAndUpdate(
    { _id: 'format' },
    { $addToSet: { restoring: { $each: replaced } } },
    { upsert: true, returnDocument: 'after' },
  );
  for (const name of marked?.restoring ?? []) await database().dropCollection(name);

  for (const { name, options } of header.collections) {
    await database().createCollection(name, options);
  }
  await load(readBackupFile(path, onProgress));
  // Building an index once is much quicker than keeping it up during the load.
  for (const { name, indexes } of header.collections) {
    if (indexes.length > 0) await database().command({ createIndexes: name, indexes });
  }
  const erased = await storedAmong(noted);
  await formatCollection().replaceOne(
    { _id: 'format' },
    {
      version: header.format,
      ...(erased.length > 0 && { erased }),
      ...(isRehearsal && { isRehearsal }),
    },
  );
  return erased;
}
