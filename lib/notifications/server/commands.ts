import type { ClientSession, QueryFilter } from 'mongoose';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { Notifications, type StoredNotification } from './model';
import { holdersOf } from './queries';
import { BELL_KINDS } from '../kinds';

export type Which = QueryFilter<StoredNotification>;

/** What has been seen needs no push or mail. */
export async function markSeen(
  userId: string,
  which: Which,
  session?: ClientSession,
): Promise<void> {
  const { modifiedCount } = await Notifications.updateMany(
    { ...which, userId, unseen: true },
    { $unset: { unseen: true, toPush: true, toMail: true } },
    { session },
  );
  if (modifiedCount > 0) tellMembers([userId], 'notifications', session);
}

/** Without `ids`, all that the bell lists. */
export function markBellSeen(userId: string, ids?: string[]): Promise<void> {
  return markSeen(userId, { kind: { $in: BELL_KINDS }, ...(ids && { _id: { $in: ids } }) });
}

/** Takes back notifications that are no longer true, with their waiting mail and push. */
export async function withdraw(which: Which, session?: ClientSession): Promise<void> {
  const holders = await holdersOf(which, session);
  if (holders.length === 0) return;
  await Notifications.deleteMany(which, { session });
  tellMembers(holders, 'notifications', session);
}

export async function eraseNotificationsOf(userId: string): Promise<void> {
  await Notifications.deleteMany({ userId });
  await withdraw({ actorId: userId });
}
