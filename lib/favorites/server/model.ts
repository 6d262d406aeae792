import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';

export interface StoredFavorite {
  /** From `orderedId`, so it is also the order of marking. */
  _id: Types.ObjectId;
  userId: Types.ObjectId;
  advertId: Types.ObjectId;
  /** The price when it was marked. */
  markedCents: number;
  /** The lowest price that the member has been shown: that one, or one in a notification. */
  lowestCents: number;
  /** Lower ones, shown so lately that they may yet prove to be slips. */
  recentDrops?: { cents: number; at: Date }[];
  lastToldCents?: number;
}

export const BY_ADVERT = { advertId: 1, _id: 1 } as const;

export const Favorites = defineModel(
  'favorites',
  new Schema<StoredFavorite>({
    userId: { type: Schema.Types.ObjectId, required: true },
    advertId: { type: Schema.Types.ObjectId, required: true },
    markedCents: Number,
    lowestCents: Number,
    recentDrops: Schema.Types.Mixed,
    lastToldCents: Number,
  })
    .index(BY_ADVERT)
    .index({ userId: 1, advertId: 1 }, { unique: true })
    .index({ userId: 1, _id: 1, advertId: 1 }),
);
