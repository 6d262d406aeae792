import { Schema, type mongo } from 'mongoose';
import { database, defineModel } from '../database';

export interface Signal {
  /** What changed, such as `lists` or `advert:ID`. */
  subjects: string[];
  data?: unknown;
}

/** The signals of one write. A blank batch, with no sender, gives readers a place to wait. */
export interface SignalBatch {
  from?: string;
  signals: Signal[];
  createdAt: Date;
}

// Under the 16 MB of one reply, so that a single read always gets everything unread.
export const CAPPED_BYTES = 8 * 2 ** 20;

/** Capped, so that it can be tailed. A change stream would wait up to 10 s for each idle shard. */
export const SignalBatches = defineModel(
  'signals',
  new Schema<SignalBatch>(
    { from: String, signals: Schema.Types.Mixed, createdAt: Date },
    { capped: CAPPED_BYTES },
  ),
);

/** A failover that loses a batch also ends every cursor, so a majority would add only delay. */
export function signalBatches(): mongo.Collection<SignalBatch> {
  return database().collection(SignalBatches.collection.name, { writeConcern: { w: 1 } });
}

export async function insertBlankBatch(): Promise<void> {
  await signalBatches().insertOne({ signals: [], createdAt: new Date() });
}
