import { tellMembers } from '@/lib/platform/news/news';
import { Alerts, Digests, Searches, WantedAnchors } from './model';

/** `upTo` is the newest advert that was shown, so that one arriving meanwhile still counts. */
export async function markAlertsSeen(userId: string, upTo?: string): Promise<void> {
  await Alerts.updateMany(
    { userId, unseen: true, ...(upTo && { advertId: { $lte: upTo } }) },
    { $unset: { unseen: true } },
  );
  tellMembers([userId], 'alerts');
}

export async function eraseAlertsOf(userId: string): Promise<void> {
  await Searches.deleteMany({ userId });
  const alerted = await Alerts.distinct('userId', { advertOwnerId: userId, unseen: true });
  await Alerts.deleteMany({ $or: [{ userId }, { advertOwnerId: userId }] });
  tellMembers(alerted.map(String), 'alerts');
  await Digests.deleteOne({ _id: userId });
  await WantedAnchors.deleteMany({ ownerId: userId });
}
