import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';

/** Keyed by the advert's id. A collection of its own, so counting never conflicts with an edit. */
export const Views = defineModel(
  'views',
  new Schema<{ _id: Types.ObjectId; ownerId: Types.ObjectId; count: number }>({
    ownerId: { type: Schema.Types.ObjectId, required: true, index: true },
    count: Number,
  }),
);

/** When each member was last asked whether their adverts are still on offer, under their id. */
export const StaleReminders = defineModel(
  'questions',
  new Schema<{ _id: Types.ObjectId; askedAt: Date }>({ askedAt: { type: Date, expires: '60d' } }),
);
