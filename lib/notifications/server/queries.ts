import type { QueryFilter } from 'mongoose';
import { findAdverts } from '@/lib/adverts/server/queries';
import { thumbnailPath } from '@/lib/photos/photo';
import { absoluteUrl } from '@/lib/platform/settings';
import { blockedBy } from '@/lib/safety/server/blocks';
import type { Locale } from '@/lib/shared/locales';
import { offsetOf, pagesOf, type Paged, type Paging } from '@/lib/shared/paging';
import type { Notification } from '../schema';
import { BY_MEMBER, KEPT_MS, Notifications, type StoredNotification } from './model';
import { worded } from './wording';

/** A member's notifications, less those past their time or from someone blocked since. */
export async function shownTo(userId: string): Promise<QueryFilter<StoredNotification>> {
  return {
    userId,
    createdAt: { $gt: new Date(Date.now() - KEPT_MS) },
    $or: [{ actorId: { $nin: [...(await blockedBy(userId))] } }, { despiteBlock: true }],
  };
}

export async function countUnseen(userId: string): Promise<number> {
  // Most polls find none, and so need not read the member's blocks.
  if (!(await Notifications.exists({ userId, unseen: true }).hint(BY_MEMBER))) return 0;
  return Notifications.countDocuments({ ...(await shownTo(userId)), unseen: true }).hint(BY_MEMBER);
}

async function present(stored: StoredNotification[], locale: Locale): Promise<Notification[]> {
  const adverts = await findAdverts(stored.flatMap(({ advertId }) => advertId?.toString() ?? []));
  const photoIds = new Map(adverts.map(({ _id, images }) => [_id, images[0]?._id]));
  return (await worded(stored, locale)).map((one) => {
    const advertId = one.advertId?.toString();
    const photoId = advertId && photoIds.get(advertId);
    return {
      _id: one._id.toString(),
      kind: one.kind,
      text: one.text,
      url: absoluteUrl(one.path),
      image: photoId ? absoluteUrl(thumbnailPath(photoId)) : null,
      createdAt: one.createdAt.toISOString(),
      seen: !one.unseen,
      advertId,
      dealId: one.dealId,
    };
  });
}

/** Newest first. */
export async function listNotifications(
  userId: string,
  paging: Paging,
  locale: Locale,
): Promise<Paged<Notification> & { unseen: number }> {
  const shown = await shownTo(userId);
  const [stored, count, unseen] = await Promise.all([
    Notifications.find(shown)
      .sort({ _id: -1 })
      .hint(BY_MEMBER)
      .skip(offsetOf(paging))
      .limit(paging.limit)
      .lean(),
    Notifications.countDocuments(shown).hint(BY_MEMBER),
    countUnseen(userId),
  ]);
  return { results: await present(stored, locale), ...pagesOf(count, paging), unseen };
}

export async function exportNotifications(userId: string, locale: Locale): Promise<Notification[]> {
  return present(await Notifications.find({ userId }).sort({ _id: -1 }).lean(), locale);
}
