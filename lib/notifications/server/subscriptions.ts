import { ECDH } from 'node:crypto';
import { endedAmong } from '@/lib/auth/server/ended-logins';
import type { Member } from '@/lib/auth/server/logins';
import { inTransaction } from '@/lib/platform/database';
import { hashToken } from '@/lib/platform/secret';
import { invalidField } from '@/lib/shared/errors';
import { lockActiveUser } from '@/lib/users/server/accounts';
import type { Subscription } from '../schema';
import { Subscriptions } from './push-model';
import { isAllowedEndpoint } from './push-service';

const MAX_PER_MEMBER = 10;
const BATCH = 1000;

function isPublicKey(key: string): boolean {
  try {
    return !!ECDH.convertKey(key, 'prime256v1', 'base64url');
  } catch {
    return false;
  }
}

/** Ties a browser to the member's login. One too many takes the place of the longest unused. */
export async function subscribe(
  { _id: userId, loginId }: Member,
  { endpoint, keys }: Subscription,
): Promise<void> {
  if (!isAllowedEndpoint(endpoint))
    throw invalidField('endpoint', 'notifications.errors.serviceNotAllowed');
  if (!isPublicKey(keys.p256dh)) throw invalidField('keys', 'notifications.errors.keysInvalid');

  await inTransaction(async (session) => {
    // This also puts one member's requests in line, so they cannot pass the limit together.
    await lockActiveUser(userId, session);
    const _id = hashToken(endpoint);
    const subscription = { userId, loginId, endpoint, keys, renewedAt: new Date() };
    await Subscriptions.updateOne({ _id }, subscription, { upsert: true, session });
    const spare = await Subscriptions.find({ userId, _id: { $ne: _id } }, null, { session })
      .sort({ renewedAt: -1 })
      .skip(MAX_PER_MEMBER - 1)
      .lean();
    await Subscriptions.deleteMany({ _id: { $in: spare.map((one) => one._id) } }, { session });
  });
}

export async function endSubscription(userId: string, endpoint: string): Promise<void> {
  await Subscriptions.deleteOne({ _id: hashToken(endpoint), userId });
}

/** Delivery checks the login each time. This clears away those that nothing was sent to. */
export async function sweepSubscriptions(): Promise<void> {
  for (let after = ''; ;) {
    const batch = await Subscriptions.find({ _id: { $gt: after } }, { loginId: 1 })
      .sort({ _id: 1 })
      .limit(BATCH)
      .lean();
    const last = batch.at(-1);
    if (!last) return;
    const ended = await endedAmong(batch.map(({ loginId }) => loginId));
    await Subscriptions.deleteMany({
      _id: { $gt: after, $lte: last._id },
      loginId: { $in: ended },
    });
    after = last._id;
  }
}

/** The endpoint and keys stay out: whoever held the file could push to the browser. */
export async function exportSubscriptions(userId: string): Promise<object[]> {
  const stored = await Subscriptions.find({ userId }).sort({ renewedAt: -1 }).lean();
  return stored.map(({ endpoint, renewedAt }) => ({
    service: new URL(endpoint).origin,
    renewedAt,
  }));
}

export async function subscribedAmong(userIds: string[]): Promise<Set<string>> {
  return new Set(
    (await Subscriptions.distinct('userId', { userId: { $in: userIds } })).map(String),
  );
}
