import { Schema } from 'mongoose';
import { defineModel } from '@/lib/platform/database';
import type { Shelf, Tally } from '@/lib/search/shelf';

/** A shelf with enough adverts for search engines at the last recount, by its key. */
export interface StockedShelf extends Shelf, Tally {
  _id: string;
  /** Of a town's shelf. */
  provinceId?: string;
}

export const StockedShelves = defineModel(
  'shelves',
  new Schema<StockedShelf>({
    _id: String,
    kind: String,
    placeId: String,
    provinceId: String,
    count: Number,
    lowest: Number,
    highest: Number,
  })
    .index({ placeId: 1, count: -1 })
    .index({ kind: 1, count: -1, provinceId: 1 }),
);
