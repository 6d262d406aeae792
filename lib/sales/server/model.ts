import { Schema } from 'mongoose';
import { defineModel } from '@/lib/platform/database';
import type { Tag } from '@/lib/shared/vocabulary';

/** What is kept for good. It names no member, and holds nothing that one wrote. */
export interface SaleFacts {
  at: Date;
  units: number;
  /** For all the units, without delivery. 0 when they were given. */
  priceCents: number;
  tags: Tag[];
  /** The glossary's id for the thing, where it knows one. */
  kind?: string;
  /** Left out of the site's results, as false. Its seller's own list keeps it. */
  struck?: true;
}

/** Units of one advert that changed hands. All but the facts go with the seller's account. */
export interface StoredSale extends SaleFacts {
  _id: string;
  by?: 'deal' | 'counter' | 'mark';
  /** The mark that has its advert sold now, and that marking it available takes back. */
  undoable?: true;
  sellerId?: string;
  buyerId?: string;
  advertId?: string;
  name?: string;
  /** The buyer published the advert, and so wrote `name`. */
  wanted?: true;
  reference?: string;
  /** On the first record of a deal by delivery, since it is for the trip. */
  deliveryCents?: number;
  requestKey?: string;
  /** Made by the upgrade, which leaves `kind` to be read in the background. */
  unclassified?: true;
}

const having = (field: string): object => ({
  partialFilterExpression: { [field]: { $exists: true } },
});

export const Sales = defineModel(
  'sales',
  new Schema<StoredSale>({
    ...{ _id: String, at: Date, units: Number, priceCents: Number, tags: [String], kind: String },
    ...{ by: String, undoable: Boolean, sellerId: String, buyerId: String, advertId: String },
    ...{ name: String, wanted: Boolean, reference: String, deliveryCents: Number },
    ...{ requestKey: String, unclassified: Boolean, struck: Boolean },
  })
    .index({ sellerId: 1, at: 1, _id: 1 })
    .index({ at: 1 })
    .index({ buyerId: 1 }, { sparse: true })
    .index({ advertId: 1 }, having('undoable'))
    .index({ unclassified: 1 }, { sparse: true })
    .index({ requestKey: 1 }, { unique: true, sparse: true }),
);
