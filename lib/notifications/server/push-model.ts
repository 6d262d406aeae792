import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';
import type { Payload, Subscription } from '../schema';

const id = { type: Schema.Types.ObjectId, required: true };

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
    userId: { ...id, index: true },
    loginId: String,
    endpoint: String,
    keys: { p256dh: String, auth: String },
    notBefore: Date,
    renewedAt: Date,
  }),
);

/** A push on its way to one browser. */
export interface StoredPush {
  _id: Types.ObjectId;
  subscriptionId: string;
  /** The endpoint's origin. */
  service: string;
  userId: Types.ObjectId;
  /** Whose name or advert is in it, so that it goes with their account too. */
  actorId?: Types.ObjectId;
  payload: Payload;
  attempts: number;
  /** When a process may next claim it. A claim pushes this ahead. */
  dueAt: Date;
  expiresAt: Date;
}

export const Pushes = defineModel(
  'pushes',
  new Schema<StoredPush>({
    subscriptionId: { type: String, index: true },
    service: String,
    userId: id,
    actorId: Schema.Types.ObjectId,
    payload: Schema.Types.Mixed,
    attempts: Number,
    dueAt: { type: Date, index: true },
    expiresAt: { type: Date, expires: 0 },
  }),
);
