import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';

interface StoredFavorite {
  /** From `orderedId`, so it is also the order of marking. */
  _id: Types.ObjectId;
  userId: Types.ObjectId;
  advertId: Types.ObjectId;
}

export const Favorites = defineModel(
  'favorites',
  new Schema<StoredFavorite>({
    userId: { type: Schema.Types.ObjectId, required: true },
    advertId: { type: Schema.Types.ObjectId, required: true, index: true },
  })
    .index({ userId: 1, advertId: 1 }, { unique: true })
    .index({ userId: 1, _id: 1, advertId: 1 }),
);
