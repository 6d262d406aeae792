import { Schema, type Types } from 'mongoose';
import type { Photo } from '@/lib/photos/photo';
import type { Place } from '@/lib/places/place';
import { defineModel } from '@/lib/platform/database';
import type { AdvertType, Condition, Tag } from '@/lib/shared/vocabulary';

export interface StoredAdvert {
  /** From `orderedId`, so it is also the order of publication. */
  _id: Types.ObjectId;
  ownerId: Types.ObjectId;
  name: string;
  description: string;
  priceCents: number;
  type: AdvertType;
  tags: Tag[];
  photos: Photo[];
  reserved: boolean;
  sold: boolean;
  condition?: Condition;
  widthCm?: number;
  depthCm?: number;
  heightCm?: number;
  comesApart?: boolean;
  /** A copy, so that an update of the places changes no advert. */
  place?: Pick<Place, 'id' | 'name' | 'latitude' | 'longitude'>;
  /** Kept from everyone: removed by the operator, or its owner is suspended. */
  hidden: boolean;
  removed?: boolean;
  idempotencyKey?: string;
  createdAt: Date;
  updatedAt: Date;
}

const photo = new Schema<Photo>({ _id: String, width: Number, height: Number });
const place = new Schema(
  { id: String, name: String, latitude: Number, longitude: Number },
  { _id: false },
);

const schema = new Schema<StoredAdvert>({
  ownerId: { type: Schema.Types.ObjectId, required: true },
  name: { type: String, required: true },
  description: { type: String, required: true },
  priceCents: { type: Number, required: true },
  type: { type: String, required: true },
  tags: [String],
  photos: [photo],
  reserved: { type: Boolean, default: false },
  sold: { type: Boolean, default: false },
  condition: String,
  widthCm: Number,
  depthCm: Number,
  heightCm: Number,
  comesApart: Boolean,
  place,
  hidden: { type: Boolean, default: false },
  removed: Boolean,
  idempotencyKey: String,
  createdAt: { type: Date, required: true },
  updatedAt: { type: Date, required: true },
})
  .index({ ownerId: 1, hidden: 1, _id: -1 })
  .index(
    { idempotencyKey: 1, ownerId: 1 },
    { unique: true, partialFilterExpression: { idempotencyKey: { $exists: true } } },
  );

export const Adverts = defineModel('adverts', schema);
