import { Alerts, Confirmations, Digests, Searches } from './model';

/** `upTo` is the newest advert that was shown, so that one arriving meanwhile still counts. */
export async function markAlertsSeen(userId: string, upTo?: string): Promise<void> {
  await Alerts.updateMany(
    { userId, unseen: true, ...(upTo && { advertId: { $lte: upTo } }) },
    { $unset: { unseen: true } },
  );
}

export async function eraseAlertsOf(userId: string): Promise<void> {
  await Searches.deleteMany({ userId });
  await Alerts.deleteMany({ $or: [{ userId }, { advertOwnerId: userId }] });
  await Digests.deleteOne({ _id: userId });
  await Confirmations.deleteMany({ userId });
}
