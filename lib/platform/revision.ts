import { Schema } from 'mongoose';
import { database, defineModel } from './database';
import { singleton } from './singleton';

interface Revision {
  _id: string;
  value: number;
}

const PUBLIC = { _id: 'public' };
const READ_TIMEOUT_MS = 3000;

/** A counter that rises whenever something that visitors can see changes. Caches follow it. */
export const Revisions = defineModel(
  'revisions',
  new Schema<Revision>({ _id: String, value: Number }),
);

const known = singleton('revision', () => ({ value: 0, changes: 0 }));

/** Call after the write, and before answering, so the very next request sees it. */
export async function publicContentChanged(): Promise<void> {
  try {
    const { value } = await Revisions.findOneAndUpdate(
      PUBLIC,
      { $inc: { value: 1 } },
      { upsert: true, returnDocument: 'after' },
    )
      .lean()
      .orFail();
    known.value = Math.max(known.value, value);
  } finally {
    known.changes++;
  }
}

/** Rises with each change that this process hears of. Whatever was read before it rose is stale. */
export function changesHeardOf(): number {
  return known.changes;
}

/** Hears of the changes that other processes have made. */
export async function pollRevision(): Promise<void> {
  const before = known.value;
  const stored = await database()
    .collection<Revision>(Revisions.collection.name)
    .findOne(PUBLIC, { timeoutMS: READ_TIMEOUT_MS });
  const value = stored?.value ?? 0;
  // Anything below `before` is a change too: a failover or a restore has turned the counter back.
  if (value >= before && value <= known.value) return;
  known.value = value;
  known.changes++;
}
