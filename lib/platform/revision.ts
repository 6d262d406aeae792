import { Schema } from 'mongoose';
import { defineModel } from './database';
import { singleton } from './singleton';

/** A counter that rises whenever something that visitors can see changes. Caches follow it. */
export const Revisions = defineModel(
  'revisions',
  new Schema<{ _id: string; value: number }>({ _id: String, value: Number }),
);

/** Call after the write, and before answering, so the very next request sees it. */
export async function publicContentChanged(): Promise<void> {
  const { value } = await Revisions.findOneAndUpdate(
    { _id: 'public' },
    { $inc: { value: 1 } },
    { upsert: true, returnDocument: 'after' },
  )
    .lean()
    .orFail();
  const known = singleton('revision', () => ({ value: 0 }));
  known.value = Math.max(known.value, value);
}
