import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';

/** A login or a reset link: a hashed token that stands for a member until it expires. */
interface StoredGrant {
  _id: string;
  userId: Types.ObjectId;
  createdAt: Date;
  expiresAt: Date;
}

function grantSchema(): Schema<StoredGrant> {
  return new Schema<StoredGrant>({
    _id: String,
    userId: { type: Schema.Types.ObjectId, required: true, index: true },
    createdAt: { type: Date, default: () => new Date() },
    expiresAt: { type: Date, required: true, expires: 0 },
  });
}

export const Logins = defineModel('logins', grantSchema());
export const Resets = defineModel('resets', grantSchema());
