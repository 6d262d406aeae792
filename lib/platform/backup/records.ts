import { randomUUID } from 'node:crypto';
import { Schema } from 'mongoose';
import { defineModel } from '../database';

export type BackupKind = 'nightly' | 'upgrade';

export interface LastBackup {
  at: Date;
  bytes: number;
}

/** Why an automatic backup was not made. */
export type BackupFailure = { kind: BackupKind; at: Date } & (
  { neededBytes: number; freeBytes: number } | { error: string }
);

export interface AutomaticBackups {
  /** Made by this database. No backup holds it, so a restored database has another. */
  identity: string;
  /** When the last nightly one was made, or the wait for the first began. */
  nightlyAt: Date;
  /** The last upgrade that had its backup made or skipped. */
  upgrade?: { toFormat: number; at: Date };
  failure?: BackupFailure;
}

export const Backups = defineModel(
  'backups',
  new Schema<{ _id: 'last' | 'automatic' } & LastBackup & AutomaticBackups>({
    _id: String,
    at: Date,
    bytes: Number,
    identity: String,
    nightlyAt: Date,
    upgrade: Object,
    failure: Object,
  }),
);

export async function noteBackup(backup: LastBackup): Promise<void> {
  await Backups.updateOne({ _id: 'last' }, backup, { upsert: true });
}

export function lastBackup(): Promise<LastBackup | null> {
  return Backups.findById('last', { _id: 0 }).lean();
}

export function findAutomatic(): Promise<AutomaticBackups | null> {
  return Backups.findById('automatic').lean();
}

export function ensureAutomatic(): Promise<AutomaticBackups> {
  return Backups.findOneAndUpdate(
    { _id: 'automatic' },
    { $setOnInsert: { identity: randomUUID(), nightlyAt: new Date() } },
    { upsert: true, returnDocument: 'after' },
  )
    .lean()
    .orFail();
}

/** Without a `failure`, it clears the last one. */
export async function noteAutomatic(facts: Partial<AutomaticBackups>): Promise<void> {
  const update = { $set: facts, ...(!facts.failure && { $unset: { failure: true } }) };
  await Backups.updateOne({ _id: 'automatic' }, update);
}
