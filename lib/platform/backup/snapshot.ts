import mongoose, { type mongo } from 'mongoose';
import { OperatorError } from '@/lib/shared/errors';
import { database } from '../database';
import { formatCollection, storedFormat } from '../migrations/migrate';
import type { Entry, Header } from './entries';
import { backupFolder } from './folder';
import { holdSnapshotWindow } from './snapshot-window';

const SNAPSHOT_TOO_OLD = 239;

async function describeCollections(without: string[]): Promise<Header['collections']> {
  const all = await database()
    .listCollections({ type: 'collection' }, { nameOnly: false })
    .toArray();
  const skipped = [...without, formatCollection().collectionName];
  const lasting = all.filter(({ name }) => !name.startsWith('system.') && !skipped.includes(name));
  return Promise.all(
    lasting.map(async ({ name, options = {} }) => ({
      name,
      options,
      indexes: (await database().collection(name).indexes()).filter(({ name }) => name !== '_id_'),
    })),
  );
}

export function noSite(): OperatorError {
  return new OperatorError('There is no site here to back up. Check DATA_DIR and MONGODB_URI.');
}

async function* entriesAt(
  session: mongo.ClientSession,
  without: string[],
  isMigrator: boolean,
): AsyncGenerator<Entry> {
  const collections = await describeCollections(without);
  // The session's first read fixes the moment that all the others see.
  const format = await formatCollection().findOne({ _id: 'format' }, { session });
  if (!format) throw noSite();
  if (format.migrator && !isMigrator) {
    throw new OperatorError('The data is being upgraded. Let "rastro start" finish that first.');
  }
  const header = { format: format.version, createdAt: new Date(), collections };
  yield { kind: 'header', header: { ...header, folder: backupFolder(), erased: format.erased } };

  for (const { name } of collections) {
    yield { kind: 'collection', name };
    const documents = database().collection(name).find<Uint8Array>({}, { session, raw: true });
    for await (const bson of documents) yield { kind: 'document', bson };
  }
}

/** The whole database as it was at one moment, however it is written to meanwhile. */
export async function* readSnapshot(
  without: string[] = [],
  { isMigrator = false } = {},
): AsyncGenerator<Entry> {
  await storedFormat();
  const releaseWindow = await holdSnapshotWindow();
  const session = mongoose.connection.getClient().startSession({ snapshot: true });
  try {
    yield* entriesAt(session, without, isMigrator);
  } catch (error) {
    if ((error as { code?: unknown }).code !== SNAPSHOT_TOO_OLD) throw error;
    throw new OperatorError(
      'The database forgot the snapshot before the backup ended. Raise its minSnapshotHistoryWindowInSeconds above the time that a backup takes.',
    );
  } finally {
    await session.endSession();
    await releaseWindow();
  }
}
