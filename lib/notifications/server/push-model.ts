import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';
import type { Subscription } from '../schema';

export interface StoredSubscription extends Subscription {
  /** The endpoint's hash, so that a browser is subscribed for one member at a time. */
  _id: string;
  userId: Types.ObjectId;
  loginId: string;
  /** From the service's `Retry-After`. */
  notBefore?: Date;
  renewedAt: Date;
}

export const Subscriptions = defineModel(
  'pushsubscriptions',
  new Schema<StoredSubscription>({
    _id: String,
    userId: { type: Schema.Types.ObjectId, required: true, index: true },
    loginId: String,
    endpoint: String,
    keys: { p256dh: String, auth: String },
    notBefore: Date,
    renewedAt: Date,
  }),
);
