import type { ClientSession } from 'mongoose';
import type { User } from '@/lib/users/schema';
import { findUsers } from '@/lib/users/server/queries';
import type { Payload } from '../schema';
import { Pushes, Subscriptions } from './push-model';

/** How long we, and then the service, keep trying. The privacy page names this figure. */
const LIFE_MS = 24 * 60 * 60_000;

/** Those of the members who have a browser to push to, by id. */
export async function findPushable(userIds: string[]): Promise<Map<string, User>> {
  const subscribed = await Subscriptions.distinct('userId', { userId: { $in: userIds } });
  const users = subscribed.length > 0 ? await findUsers(subscribed.map(String)) : [];
  return new Map(users.map((user) => [user._id, user]));
}

/** Queues a push for each of a member's browsers, in place of any with its tag that still waits. */
export async function queuePush(
  { userId, actorId }: { userId: string; actorId?: string },
  payload: Payload,
  session: ClientSession,
): Promise<void> {
  const subscriptions = await Subscriptions.find({ userId }, null, { session }).lean();
  const subscriptionId = { $in: subscriptions.map(({ _id }) => _id) };
  await Pushes.deleteMany({ subscriptionId, 'payload.tag': payload.tag }, { session });
  const now = Date.now();
  const pushes = subscriptions.map(({ _id, endpoint }) => ({
    subscriptionId: _id,
    service: new URL(endpoint).origin,
    userId,
    actorId,
    payload,
    attempts: 0,
    dueAt: new Date(now),
    expiresAt: new Date(now + LIFE_MS),
  }));
  await Pushes.insertMany(pushes, { session });
}
