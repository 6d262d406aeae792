import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { mongo } from 'mongoose';
import { OperatorError } from '@/lib/shared/errors';
import { database } from '../database';
import { advertQueue } from './format-2/advert-queue';
import { TO_FORMAT_3 } from './format-3/steps';
import type { Step } from './step';

/** Only ever append. The first list of steps turns format 1 into format 2. */
const MIGRATIONS: Step[][] = [[advertQueue], TO_FORMAT_3];

export const CURRENT_FORMAT = MIGRATIONS.length + 1;

const LEASE_MS = 15_000;

interface StoredFormat {
  _id: 'format';
  version: number;
  /** The collections that a restore is replacing, from its first write to its last. */
  restoring?: string[];
  /** Members whom a restore brought back, and who are to be erased again before anything is served. */
  erased?: string[];
  isRehearsal?: boolean;
  migrator?: string;
  leaseEndsAt?: Date;
}

export function formatCollection(): mongo.Collection<StoredFormat> {
  return database().collection<StoredFormat>('format');
}

/** The format of the stored data, if there is any. Refuses data that this code must not touch. */
export async function storedFormat(newest = CURRENT_FORMAT): Promise<number | undefined> {
  const format = await formatCollection().findOne({ _id: 'format' });
  if (format?.restoring) {
    throw new OperatorError(
      'A restore into this database has not finished. If it was interrupted, run "rastro restore FILE" again.',
    );
  }
  if (format && format.version > newest) {
    throw new OperatorError(
      `The data has format ${format.version}, and this Rastro knows formats up to ${newest}. Upgrade Rastro.`,
    );
  }
  return format?.version;
}

/** Migrates from `version` to the next, unless another process is doing so or has done it. */
async function tryMigration(version: number, run: () => Promise<unknown>): Promise<boolean> {
  const migrator = randomUUID();
  // The database's clock, because those of the processes may differ.
  const lease = [{ $set: { migrator, leaseEndsAt: { $add: ['$$NOW', LEASE_MS] } } }];
  const isFree = { $expr: { $lt: ['$leaseEndsAt', '$$NOW'] } };
  const taken = await formatCollection().updateOne({ _id: 'format', version, ...isFree }, lease);
  if (taken.matchedCount === 0) return false;

  const updateHeld = (update: mongo.Document): Promise<unknown> =>
    formatCollection().updateOne({ _id: 'format', migrator }, update);
  const renewal = setInterval(() => void updateHeld(lease).catch(() => undefined), LEASE_MS / 5);
  try {
    await run();
    await updateHeld({ $set: { version: version + 1 } });
    return true;
  } finally {
    clearInterval(renewal);
    await updateHeld({ $unset: { migrator: '', leaseEndsAt: '' } });
  }
}

interface Options {
  migrations?: Step[][];
  /** Runs before each format's steps, in the one process that takes them. */
  prepare?: () => Promise<void>;
}

/** Brings the data to the current format. Any number of processes may call it at once. */
export async function migrate(
  report: (line: string) => void,
  { migrations = MIGRATIONS, prepare }: Options = {},
): Promise<void> {
  const newest = migrations.length + 1;
  await formatCollection().updateOne(
    { _id: 'format' },
    { $setOnInsert: { version: newest } },
    { upsert: true },
  );
  for (;;) {
    const version = (await storedFormat(newest)) ?? newest;
    const steps = migrations[version - 1];
    if (!steps) return;
    const ran = await tryMigration(version, async () => {
      await prepare?.();
      for (const { description, run } of steps) {
        report(`Upgrading the data to format ${version + 1}: ${description}...`);
        await run(database(), report);
      }
    });
    if (!ran) await sleep(200);
  }
}
