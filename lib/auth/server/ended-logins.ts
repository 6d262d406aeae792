import type { mongo } from 'mongoose';
import { database } from '@/lib/platform/database';
import { Logins } from './model';

/** Logout, a new password, suspension and account deletion all end a login by deleting it. */
export function watchEndedLogins(options: mongo.ChangeStreamOptions): mongo.ChangeStream {
  return database()
    .collection(Logins.collection.name)
    .watch([{ $match: { operationType: 'delete' } }], options);
}

export function endedLoginId(change: mongo.ChangeStreamDocument): string | undefined {
  return change.operationType === 'delete' ? String(change.documentKey._id) : undefined;
}

export async function endedAmong(loginIds: string[]): Promise<string[]> {
  if (loginIds.length === 0) return [];
  const filter = { _id: { $in: loginIds }, expiresAt: { $gt: new Date() } };
  const live = new Set(await Logins.distinct('_id', filter));
  return loginIds.filter((loginId) => !live.has(loginId));
}
