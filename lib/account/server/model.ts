import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';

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
    userId: { type: Schema.Types.ObjectId, required: true, index: true },
    email: { type: String, required: true },
    expiresAt: { type: Date, expires: 0 },
  }),
);
