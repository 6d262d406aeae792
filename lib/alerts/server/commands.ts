import { markSeen, type Which } from '@/lib/notifications/server/commands';
import { findNotifications } from '@/lib/notifications/server/queries';
import { tellMembers } from '@/lib/platform/signals/tell-members';

interface Shown {
  advertIds?: string[];
  /** The first advert that was shown, so that an alert arriving meanwhile still counts. */
  upTo?: string;
}

async function fromListed(userId: string, advertId: string): Promise<Which> {
  const [first] = await findNotifications(userId, { kind: 'alert', advertId }, { limit: 1 });
  return first ? { _id: { $lte: first._id } } : { advertId: { $lte: advertId } };
}

/** All of them, unless told which were shown. */
export async function markAlertsSeen(userId: string, { advertIds, upTo }: Shown): Promise<void> {
  const $and = [
    advertIds ? { advertId: { $in: advertIds } } : {},
    upTo ? await fromListed(userId, upTo) : {},
  ];
  await markSeen(userId, { kind: 'alert', $and });
  tellMembers([userId], 'alerts');
}
