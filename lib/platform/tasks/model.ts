import { Schema, type mongo } from 'mongoose';
import { database, defineModel } from '../database';

export interface StoredTask {
  /** Its kind and key, so that a key is unique. */
  _id: string;
  kind: string;
  payload?: unknown;
  owner?: string;
  memberIds?: string[];
  /** When it was to run, which is since when it has waited. */
  dueAt: Date;
  /** When a process may next claim it. A claim and a failure push this ahead. */
  runAt: Date;
  /** Changes each time it is enqueued, so that a run already under way does not count for that. */
  request: { id: string; runAt: Date };
  claim?: string;
  attempts: number;
  failure?: { at: Date; message: string; isOurs: boolean; details?: object };
}

export const BY_TIME = { kind: 1, runAt: 1, owner: 1, _id: 1 } as const;

export const Tasks = defineModel(
  'tasks',
  new Schema<StoredTask>({
    _id: String,
    kind: String,
    runAt: Date,
    dueAt: { type: Date, index: true },
  })
    .index(BY_TIME)
    .index({ 'failure.at': 1 }, { sparse: true }),
);

/** Through the driver: payloads need no casting, and tasks are written on busy paths. */
export function tasks(): mongo.Collection<StoredTask> {
  return database().collection(Tasks.collection.name, { ignoreUndefined: true });
}
