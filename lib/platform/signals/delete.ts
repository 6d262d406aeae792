import { setTimeout as sleep } from 'node:timers/promises';
import type { mongo } from 'mongoose';
import { insertBlankBatch, signalBatches, type SignalBatch } from './model';
import { flushSignals } from './signals';

const KEPT_MS = 30_000;
const READERS_MOVE_ON_MS = 250;

/** Deletes the last batch that matches and all before it, so no reader skips one unawares. */
async function deleteThrough(filter: mongo.Filter<SignalBatch>): Promise<void> {
  const last = await signalBatches().findOne(filter, { sort: { $natural: -1 } });
  if (!last) return;
  const ids = await signalBatches().distinct('_id', { createdAt: { $lte: last.createdAt } });
  // A cursor ends when the batch that it rests on is deleted.
  await insertBlankBatch();
  await sleep(READERS_MOVE_ON_MS);
  await signalBatches().deleteMany({ _id: { $in: ids } });
}

/** Signals may hold a message's text, and a capped collection cannot expire them by itself. */
export function deleteOldSignals(): Promise<void> {
  const cutoff = new Date(Date.now() - KEPT_MS);
  return deleteThrough({ from: { $exists: true }, createdAt: { $lt: cutoff } });
}

export async function eraseSignalsOf(userId: string): Promise<void> {
  await flushSignals();
  await deleteThrough({ 'signals.subjects': { $regex: `:${userId}$` } });
}
