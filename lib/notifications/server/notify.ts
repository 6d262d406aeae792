import { Types, type ClientSession } from 'mongoose';
import { orderedId } from '@/lib/platform/ids';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { blockedWith } from '@/lib/safety/server/blocks';
import { DAY_MS } from '@/lib/shared/durations';
import { findUsers } from '@/lib/users/server/queries';
import { KINDS, type Kind } from '../kinds';
import { queueDigests, wantsMail } from './digest';
import { Notifications, type Sentence, type StoredNotification } from './model';
import { queuePushes } from './push';
import { subscribedAmong } from './subscriptions';

export interface Happening {
  kind: Kind;
  /** What it is about: its deal or else its advert, unless this says otherwise. */
  subject?: string;
  sentence: Sentence;
  quote?: string;
  /** The page that it leads to. */
  path: string;
  /** Who did it. They are not told, nor is anyone with a block between them. It goes with their account. */
  actorId?: string;
  /** Gives it its picture. */
  advertId?: string;
  dealId?: string;
  /** When it happened, if not just now. */
  at?: Date;
}

export function subjectOf({ advertId, dealId }: Pick<Happening, 'advertId' | 'dealId'>): string {
  return dealId ? `deal:${dealId}` : `advert:${advertId}`;
}

async function audienceOf(
  userIds: string[],
  { kind, actorId }: Happening,
): Promise<Record<'told' | 'mailed' | 'pushed', Set<string>>> {
  const { setting, bell, mailAfterMinutes, push } = KINDS[kind];
  const [everyone, subscribed, blocked] = await Promise.all([
    findUsers(userIds),
    subscribedAmong(userIds),
    actorId ? blockedWith(actorId) : new Set(),
  ]);
  const mayHear = (id: string): boolean => id !== actorId && !blocked.has(id);
  const users = everyone.filter(({ _id }) => mayHear(_id));
  const mailed = users.filter((user) => mailAfterMinutes !== undefined && wantsMail(user, setting));
  const pushed = users.filter(({ _id, pushes }) => push && pushes[setting] && subscribed.has(_id));
  const idsOf = (some: typeof users): Set<string> => new Set(some.map(({ _id }) => _id));
  const told = bell ? new Set(userIds.filter(mayHear)) : idsOf([...mailed, ...pushed]);
  return { told, mailed: idsOf(mailed), pushed: idsOf(pushed) };
}

/**
 * Tells members of something, in the transaction that makes it so, by the channels that `KINDS`
 * gives. It takes the place of their last notification of that kind on that subject.
 */
export async function notify(
  userIds: string[],
  happening: Happening,
  session: ClientSession,
): Promise<void> {
  if (userIds.length === 0) return;
  const { told, mailed, pushed } = await audienceOf(userIds, happening);
  if (told.size === 0) return;

  const { actorId, advertId, at = new Date(), subject = subjectOf(happening), ...rest } = happening;
  const { kind } = rest;
  const notifications = [...told].map((userId): StoredNotification => ({
    ...rest,
    ...(actorId && { actorId: new Types.ObjectId(actorId) }),
    ...(advertId && { advertId: new Types.ObjectId(advertId) }),
    _id: orderedId(),
    userId: new Types.ObjectId(userId),
    subject,
    unseen: true,
    toMail: mailed.has(userId) || undefined,
    toPush: pushed.has(userId) || undefined,
    createdAt: at,
    expiresAt: new Date(at.getTime() + KINDS[kind].keptDays * DAY_MS),
  }));
  // Replaced under a new id, so that a page still showing the old one cannot mark this one seen.
  const theirs = { subject, kind, userId: { $in: notifications.map(({ userId }) => userId) } };
  await Notifications.collection.deleteMany(theirs, { session });
  await Notifications.collection.insertMany(notifications, { session, ignoreUndefined: true });
  await queueDigests([...mailed], { kind, at, actorId }, session);
  await queuePushes([...pushed], { kind, at, actorId }, session);
  if (KINDS[kind].bell) tellMembers([...told], 'notifications', session);
}
