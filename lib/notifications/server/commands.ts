import { Types, type ClientSession, type QueryFilter } from 'mongoose';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { Digests, Notifications, type StoredNotification } from './model';
import { subjectOf } from './notify';

/** What has been seen needs no push or mail. */
const SEEN = { $unset: { unseen: true, pushDueAt: true, mailDueAt: true } } as const;

async function see(userId: string, which: QueryFilter<StoredNotification>): Promise<void> {
  await Notifications.updateMany({ ...which, userId, unseen: true }, SEEN);
  tellMembers([userId], 'notifications');
}

/** Without `ids`, all of them. Returns the adverts that they were about. */
export async function markSeen(userId: string, ids?: string[]): Promise<string[]> {
  const which = ids ? { _id: { $in: ids } } : {};
  const advertIds = await Notifications.distinct('advertId', { ...which, userId, unseen: true });
  await see(userId, which);
  return advertIds.map(String);
}

/** For alerts that the member has seen on their own page. */
export function markAlertsOfSeen(userId: string, advertIds: string[]): Promise<void> {
  return see(userId, { kind: 'alert', advertId: { $in: advertIds } });
}

/** For a member who has taken a step in the deal, and so knows how it stood. */
export async function markDealSeen(
  userId: string,
  dealId: string,
  session: ClientSession,
): Promise<void> {
  const theirs = {
    subject: subjectOf({ kind: 'deal', dealId }),
    userId: new Types.ObjectId(userId),
    unseen: true,
  } as const;
  const { modifiedCount } = await Notifications.collection.updateOne(theirs, SEEN, { session });
  if (modifiedCount > 0) tellMembers([userId], 'notifications', session);
}

/** Takes back the alerts for an advert that can no longer be had. */
export async function withdrawAlerts(advertId: string, session: ClientSession): Promise<void> {
  await Notifications.deleteMany(
    { subject: subjectOf({ kind: 'alert', advertId }), kind: 'alert' },
    { session },
  );
}

export async function eraseNotificationsOf(userId: string): Promise<void> {
  const told = await Notifications.distinct('userId', { actorId: userId, unseen: true });
  await Notifications.deleteMany({ $or: [{ userId }, { actorId: userId }] });
  tellMembers(told.map(String), 'notifications');
  // Version 1.0 kept a member's one row under their own id.
  await Digests.deleteMany({ $or: [{ userId }, { _id: userId }] });
}
