import type { QueryFilter } from 'mongoose';
import { markAlertsOfSeen } from '@/lib/notifications/server/commands';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { Alerts, Searches, WantedAnchors, type StoredAlert } from './model';

interface Shown {
  advertIds?: string[];
  /** The first advert that was shown, so that an alert arriving meanwhile still counts. */
  upTo?: string;
}

async function fromListed(userId: string, upTo: string): Promise<QueryFilter<StoredAlert>> {
  const older = { advertId: { $lte: upTo } };
  const first = await Alerts.findOne({ userId, advertId: upTo }).lean();
  if (!first) return older;
  const { createdAt } = first;
  return { $or: [{ createdAt: { $lt: createdAt } }, { createdAt, ...older }] };
}

/** All of them, unless told which were shown. The bell counts them no longer either. */
export async function markAlertsSeen(userId: string, { advertIds, upTo }: Shown): Promise<void> {
  const seen = await Alerts.distinct('advertId', {
    userId,
    unseen: true,
    ...(advertIds && { advertId: { $in: advertIds } }),
    ...(upTo && (await fromListed(userId, upTo))),
  });
  if (seen.length === 0) return;
  await Alerts.updateMany({ userId, advertId: { $in: seen } }, { $unset: { unseen: true } });
  await markAlertsOfSeen(userId, seen.map(String));
  tellMembers([userId], 'alerts');
}

export async function eraseAlertsOf(userId: string): Promise<void> {
  await Searches.deleteMany({ userId });
  const alerted = await Alerts.distinct('userId', { advertOwnerId: userId, unseen: true });
  await Alerts.deleteMany({ $or: [{ userId }, { advertOwnerId: userId }] });
  tellMembers(alerted.map(String), 'alerts');
  await WantedAnchors.deleteMany({ ownerId: userId });
}
