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

/** An open Wanted advert, under its own id, as it is found from a thing that may fit it. */
export interface StoredAnchors {
  _id: Types.ObjectId;
  ownerId: Types.ObjectId;
  name: string;
  priceCents: number;
  anchors: string[];
  version: string;
}

export const NEWEST_BY_ANCHOR = { anchors: 1, _id: -1, priceCents: 1 } as const;

export const WantedAnchors = defineModel(
  'wantedanchors',
  new Schema<StoredAnchors>({
    ownerId: { ...id, index: true },
    name: String,
    priceCents: Number,
    anchors: [String],
    version: { type: String, index: true },
  }).index(NEWEST_BY_ANCHOR),
);
