import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';

const id = { type: Schema.Types.ObjectId, required: true };

export interface StoredSearch {
  /** From `orderedId`, like an advert's, so the two can be put in order. */
  _id: Types.ObjectId;
  userId: Types.ObjectId;
  query: string;
  // The rest is worked out from the query, to find the search from an advert.
  anchors: string[];
  priceMin: number;
  priceMax: number;
  version: string;
}

export const BY_ANCHOR = { anchors: 1, priceMax: 1, priceMin: 1 } as const;

export const Searches = defineModel(
  'searches',
  new Schema<StoredSearch>({
    userId: id,
    query: { type: String, required: true },
    anchors: [String],
    priceMin: Number,
    priceMax: Number,
    version: { type: String, index: true },
  })
    .index({ userId: 1, query: 1 }, { unique: true })
    .index(BY_ANCHOR),
);

export interface StoredAlert {
  userId: Types.ObjectId;
  advertId: Types.ObjectId;
  advertOwnerId: Types.ObjectId;
  unseen?: true;
  /** When it may go into a digest. Removed once it has, or never will. */
  mailDueAt?: Date;
  createdAt: Date;
}

export const BY_MEMBER = { userId: 1, advertId: -1 } as const;

export const Alerts = defineModel(
  'alerts',
  new Schema<StoredAlert>({
    userId: id,
    advertId: id,
    advertOwnerId: { ...id, index: true },
    unseen: Boolean,
    mailDueAt: { type: Date, index: { sparse: true } },
    createdAt: { type: Date, expires: '30d' },
  })
    .index(BY_MEMBER, { unique: true })
    .index({ userId: 1, unseen: 1, advertId: -1 }, { partialFilterExpression: { unseen: true } }),
);

/** When each member was last sent a digest, under the member's id. */
export const Digests = defineModel(
  'digests',
  new Schema<{ _id: Types.ObjectId; sentAt: Date }>({ sentAt: { type: Date, expires: '1d' } }),
);

interface StoredConfirmation {
  /** The hash of the link's token. */
  _id: string;
  userId: Types.ObjectId;
  email: string;
  expiresAt: Date;
}

export const Confirmations = defineModel(
  'confirmations',
  new Schema<StoredConfirmation>({
    _id: String,
    userId: { ...id, index: true },
    email: { type: String, required: true },
    expiresAt: { type: Date, expires: 0 },
  }),
);
