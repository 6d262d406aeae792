import { Types, type ClientSession } from 'mongoose';
import { orderedId } from '@/lib/platform/ids';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { blockedWith } from '@/lib/safety/server/blocks';
import type { Kind } from '../schema';
import { Notifications, type Sentence, type StoredNotification } from './model';

export interface Happening {
  kind: Kind;
  sentence: Sentence;
  /** The page that it leads to. */
  path: string;
  /** Who did it. They are not told, nor is anyone with a block between them. It goes with their account. */
  actorId?: string;
  /** For what a member must hear even then, such as a deal that the block ended. */
  despiteBlock?: true;
  /** Gives it its picture. */
  advertId?: string;
  dealId?: string;
}

export function subjectOf({
  kind,
  advertId,
  dealId,
}: Pick<Happening, 'kind' | 'advertId' | 'dealId'>): string {
  return dealId ? `${kind}:${dealId}` : `advert:${advertId}`;
}

/**
 * Tells members of something, in the transaction that makes it so. It takes the place of what they
 * were last told of that deal or advert. Mail and push follow by themselves.
 */
export async function notify(
  userIds: string[],
  happening: Happening,
  session: ClientSession,
): Promise<void> {
  const { actorId, advertId, ...rest } = happening;
  const blocked = actorId && !rest.despiteBlock ? await blockedWith(actorId) : new Set();
  const told = [...new Set(userIds)].filter((id) => id !== actorId && !blocked.has(id));
  if (told.length === 0) return;

  const now = new Date();
  const subject = subjectOf(happening);
  const notifications = told.map((userId): StoredNotification => ({
    ...rest,
    ...(actorId && { actorId: new Types.ObjectId(actorId) }),
    ...(advertId && { advertId: new Types.ObjectId(advertId) }),
    _id: orderedId(),
    userId: new Types.ObjectId(userId),
    subject,
    unseen: true,
    pushDueAt: now,
    // Alerts are mailed from their own list, with more about each advert.
    mailDueAt: rest.kind === 'alert' ? undefined : now,
    createdAt: now,
  }));
  // Replaced under a new id, so that a page still showing the old one cannot mark this one seen.
  const theirs = { subject, userId: { $in: notifications.map(({ userId }) => userId) } };
  await Notifications.collection.deleteMany(theirs, { session });
  await Notifications.collection.insertMany(notifications, { session, ignoreUndefined: true });
  tellMembers(told, 'notifications', session);
}
