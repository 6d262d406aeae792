import type { ClientSession } from 'mongoose';
import { openAmong } from '@/lib/adverts/server/open-adverts';
import { blockedWith } from '@/lib/safety/server/blocks';
import type { Which } from './commands';
import { Notifications, type StoredNotification } from './model';

/** What still waits for a channel and is still worth sending, newest first. */
export async function pendingFor(
  userId: string,
  which: Which,
  session: ClientSession,
): Promise<StoredNotification[]> {
  const filter = { ...which, userId, expiresAt: { $gt: new Date() } };
  const stored = await Notifications.find(filter, null, { session, sort: { _id: -1 } }).lean();
  if (stored.length === 0) return [];
  const alerted = stored.flatMap(({ kind, advertId }) =>
    kind === 'alert' ? String(advertId) : [],
  );
  const [blocked, open] = await Promise.all([blockedWith(userId), openAmong(alerted)]);
  return stored.filter(
    ({ kind, actorId, advertId }) =>
      !blocked.has(String(actorId)) && (kind !== 'alert' || open.has(String(advertId))),
  );
}
