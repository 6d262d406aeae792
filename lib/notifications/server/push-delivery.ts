import type { ClientSession } from 'mongoose';
import { endedAmong } from '@/lib/auth/server/ended-logins';
import { isRehearsal } from '@/lib/platform/backup/rehearsal';
import { log } from '@/lib/platform/log';
import { enqueueAll } from '@/lib/platform/tasks/enqueue';
import { defineTask, RetryLater } from '@/lib/platform/tasks/task';
import { blockBetween } from '@/lib/safety/server/blocks';
import { findUser } from '@/lib/users/server/queries';
import { Subscriptions } from './push-model';
import { isAllowedEndpoint, postPush, type Push, type PushAnswer } from './push-service';

/** How long we, and then the service, keep trying. The privacy page names this figure. */
const LIFE_MS = 24 * 60 * 60_000;
// Google asks senders to wait at least this long before a retry.
const SOONEST_RETRY_MS = 10_000;
const GONE = [404, 410];
/** Edge's service says 406 where the others say 429. */
const NOT_NOW = [406, 408, 429];

type Delivery = Push & { userId: string; subscriptionId: string; actorId?: string };

/** `fetch` gives its reason, such as `ENOTFOUND`, as the error's cause. */
function unanswered({ name, cause }: Error): PushAnswer {
  return { reason: (cause as NodeJS.ErrnoException | undefined)?.code ?? name };
}

export const deliverPush = defineTask<Delivery>({
  kind: 'push',
  queue: 'pushes',
  parallel: 50,
  replaces: true,
  async run({ subscriptionId: _id, userId, actorId, ...push }) {
    const subscription = await Subscriptions.findOne({ _id, userId }).lean();
    if (!subscription || push.expiresAt <= new Date() || (await isRehearsal())) return;
    const { loginId, endpoint, notBefore } = subscription;
    const drop = async (): Promise<void> => void (await Subscriptions.deleteOne({ _id, loginId }));
    if (!isAllowedEndpoint(endpoint) || (await endedAmong([loginId])).length > 0) return drop();
    if (notBefore && notBefore > new Date()) return { runAt: notBefore };
    if (actorId && (await blockBetween(userId, actorId))) return;

    const { status, retryAt, reason } = await postPush(subscription, push).catch(unanswered);
    const details = { service: new URL(endpoint).origin, status, reason };
    if (status && status < 300) return;
    if (status && GONE.includes(status)) return drop();
    if (status && status < 500 && !NOT_NOW.includes(status))
      return log.warn(details, 'A push service refused a push');
    if (retryAt) await Subscriptions.updateOne({ _id }, { notBefore: retryAt });
    const wait = { notBefore: retryAt ?? new Date(Date.now() + SOONEST_RETRY_MS) };
    throw new RetryLater('A push service did not take a push', details, wait);
  },
});

/** Queues a push for each of a member's browsers, in place of any with its tag that still waits. */
export async function queueDelivery(
  push: Omit<Delivery, 'subscriptionId' | 'expiresAt'>,
  session: ClientSession,
): Promise<void> {
  const { userId, actorId, payload } = push;
  const subscriptions = await Subscriptions.find({ userId }, null, { session }).lean();
  // A helper's browser also gets their own, so the shop's say whose they are, and replace none of those.
  const shop = subscriptions.some(({ helperId }) => helperId) && (await findUser(userId));
  const named = shop
    ? { ...payload, title: `${shop.username} · ${payload.title}`, tag: `${userId} ${payload.tag}` }
    : payload;
  const entries = subscriptions.map(({ _id, endpoint, helperId }) => ({
    payload: {
      ...push,
      payload: helperId ? named : payload,
      subscriptionId: _id,
      expiresAt: new Date(Date.now() + LIFE_MS),
    },
    key: `${_id}:${payload.tag}`,
    // So a service that does not answer holds up no other.
    owner: new URL(endpoint).origin,
    memberIds: actorId ? [userId, actorId] : [userId],
  }));
  await enqueueAll(deliverPush, entries, session);
}
