import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';

export interface StoredBlock {
  /** From `orderedId`, so it is also the order of blocking. */
  _id: Types.ObjectId;
  userId: Types.ObjectId;
  blockedId: Types.ObjectId;
}

export const Blocks = defineModel(
  'blocks',
  new Schema<StoredBlock>({
    userId: { type: Schema.Types.ObjectId, required: true },
    blockedId: { type: Schema.Types.ObjectId, required: true, index: true },
  }).index({ userId: 1, blockedId: 1 }, { unique: true }),
);
