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

/** A secret that is generated once and kept in the database, where every process finds it. */
export async function storedSecret(name: string, generate: () => string): Promise<string> {
  const stored =
    (await Secrets.findById(name).lean()) ??
    (await Secrets.findOneAndUpdate(
      { _id: name },
      { $setOnInsert: { value: generate() } },
      { upsert: true, returnDocument: 'after' },
    )
      .lean()
      .orFail());
  return stored.value;
}

/** `AUTH_SECRET`, or a stored one. */
export async function authSecret(): Promise<string> {
  const known = singleton('authSecret', () => ({ value: settings().AUTH_SECRET }));
  known.value ??= await storedSecret('auth', randomToken);
  return known.value;
}

/** Matches the stored hash of a token that has not expired. TTL indexes lag, so queries check too. */
export function liveToken(token: string): { _id: string; expiresAt: { $gt: Date } } {
  return { _id: hashToken(token), expiresAt: { $gt: new Date() } };
}
