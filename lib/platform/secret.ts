import { createHash, randomBytes } from 'node:crypto';
import { Schema } from 'mongoose';
import { defineModel } from './database';
import { settings } from './settings';
import { singleton } from './singleton';

export const Secrets = defineModel(
  'secrets',
  new Schema<{ _id: string; value: string }>({ _id: String, value: String }),
);

/** 256 random bits, safe in a URL. */
export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are stored hashed, so a leaked database opens no account. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** `AUTH_SECRET`, or one generated once and kept in the database, where every process finds it. */
export async function authSecret(): Promise<string> {
  const known = singleton('authSecret', () => ({ value: settings().AUTH_SECRET }));
  known.value ??= (
    await Secrets.findOneAndUpdate(
      { _id: 'auth' },
      { $setOnInsert: { value: randomToken() } },
      { upsert: true, returnDocument: 'after' },
    )
      .lean()
      .orFail()
  ).value;
  return known.value;
}
