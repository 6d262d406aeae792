import { Schema, type Types } from 'mongoose';
import { defineModel } from '@/lib/platform/database';
import type { User } from '../schema';

export interface StoredUser extends Omit<User, '_id'> {
  _id: Types.ObjectId;
  usernameKey: string;
  emailKey: string;
  /** Missing on seeded members, who cannot log in. */
  passwordHash?: string;
  suspended: boolean;
  /** Missing on real members. */
  origin?: 'demo' | 'seed';
  /** Rises with each write that must not outlive the account, so the two conflict. */
  writes: number;
  createdAt: Date;
}

export const Users = defineModel(
  'users',
  new Schema<StoredUser>({
    username: { type: String, required: true },
    email: { type: String, required: true },
    emailKey: { type: String, required: true, unique: true },
    usernameKey: { type: String, required: true, unique: true },
    passwordHash: String,
    language: { type: String, required: true },
    emailConfirmed: { type: Boolean, default: false },
    notices: { alerts: { type: Boolean, default: true }, chat: { type: Boolean, default: true } },
    suspended: { type: Boolean, default: false },
    origin: String,
    writes: { type: Number, default: 0 },
    createdAt: { type: Date, default: () => new Date() },
  }),
);

export function toUser(stored: StoredUser): User {
  const { _id, username, email, emailConfirmed, language, notices } = stored;
  return { _id: _id.toString(), username, email, emailConfirmed, language, notices };
}
