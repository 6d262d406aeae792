import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';

export interface StoredReview {
  /** From `orderedId`, so it is also the order of writing. */
  _id: Types.ObjectId;
  dealId: string;
  authorId: string;
  /** Whom it is about. */
  memberId: string;
  stars: number;
  text: string;
  advertName: string;
  fellThrough: boolean;
  /** Missing while only the owner says that the deal took place. */
  showsAt?: Date;
  removed?: boolean;
  createdAt: Date;
}

export const Reviews = defineModel(
  'reviews',
  new Schema<StoredReview>({
    dealId: { type: String, index: true },
    authorId: { type: String, index: true },
    memberId: String,
    stars: Number,
    text: String,
    advertName: String,
    fellThrough: Boolean,
    showsAt: Date,
    removed: Boolean,
    createdAt: Date,
  }).index({ memberId: 1, _id: -1 }),
);

/** Matches the reviews that anyone may read. */
export function shown(): { showsAt: { $lte: Date }; removed: { $ne: true } } {
  return { showsAt: { $lte: new Date() }, removed: { $ne: true } };
}

/** A pair of members with a completed deal that counts for their standing. It outlives the deal. */
export const Counterparts = defineModel(
  'counterparts',
  new Schema<{ _id: string; memberIds: string[] }>({
    _id: String,
    memberIds: { type: [String], index: true },
  }),
);
