import { Schema } from 'mongoose';
import { defineModel } from '../database';

interface LastBackup {
  at: Date;
  bytes: number;
}

export const Backups = defineModel(
  'backups',
  new Schema<LastBackup & { _id: string }>({ _id: String, at: Date, bytes: Number }),
);

export async function noteBackup(backup: LastBackup): Promise<void> {
  await Backups.updateOne({ _id: 'last' }, backup, { upsert: true });
}

export function lastBackup(): Promise<LastBackup | null> {
  return Backups.findById('last', { _id: 0 }).lean();
}
