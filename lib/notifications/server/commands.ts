import { tellMembers } from '@/lib/platform/news/news';
import { Notifications } from './model';

/** What has been seen needs no push or mail. Without `ids`, all of them. */
export async function markSeen(userId: string, ids?: string[]): Promise<void> {
  await Notifications.updateMany(
    { userId, unseen: true, ...(ids && { _id: { $in: ids } }) },
    { $unset: { unseen: true, pushDueAt: true, mailDueAt: true } },
  );
  tellMembers([userId], 'notifications');
}

export async function eraseNotificationsOf(userId: string): Promise<void> {
  const told = await Notifications.distinct('userId', { actorId: userId, unseen: true });
  await Notifications.deleteMany({ $or: [{ userId }, { actorId: userId }] });
  tellMembers(told.map(String), 'notifications');
}
