import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';
import type { AdvertType } from '@/lib/shared/vocabulary';

/** What became of an advert, and how it stood afterwards. */
export interface AdvertChange {
  /** `released` ends a reservation or undoes a sale, and `shown` undoes `hidden`. */
  kind:
    | 'published'
    | 'edited'
    | 'reserved'
    | 'released'
    | 'sold'
    | 'hidden'
    | 'shown'
    | 'paused'
    | 'resumed'
    | 'deleted';
  advertId: string;
  ownerId: string;
  name: string;
  type: AdvertType;
  priceCents: number;
  /** How it stood before an edit. */
  old?: { type: AdvertType; priceCents: number };
  /** The member whose deal brought it about, and who hears of it from the deal. */
  dealtWithId?: string;
}

/** Each reader has its own copy of a change, so none waits for another. */
export interface QueuedChange {
  /** From `orderedId`, so it is also the order of reading. */
  _id: Types.ObjectId;
  reader: string;
  change: AdvertChange;
  failures: number;
  retryAt?: Date;
  /** Where a reader that takes it in several steps has got to. */
  resumeAfter?: string;
}

export const QueuedChanges = defineModel(
  'advertchanges',
  new Schema<QueuedChange>({
    reader: String,
    change: Schema.Types.Mixed,
    failures: Number,
    retryAt: Date,
    resumeAfter: String,
  }).index({ reader: 1, _id: 1 }),
);
