import { UNCONFIRMED_DAYS } from '@/lib/joining/schema';
import type { Feature } from '@/lib/platform/feature';
import { DAY_MS } from '@/lib/shared/durations';
import { idsUnconfirmedSince } from '@/lib/users/server/accounts';
import { findUser } from '@/lib/users/server/queries';
import { eraseAccount } from './deletion';
import { Confirmations } from './model';

/** Frees the name and address of newcomers who never confirmed. One with a live link may yet. */
export async function eraseUnconfirmed(features: Feature[]): Promise<void> {
  const cutoff = new Date(Date.now() - UNCONFIRMED_DAYS * DAY_MS);
  for (const userId of await idsUnconfirmedSince(cutoff)) {
    if (await Confirmations.exists({ userId, expiresAt: { $gt: new Date() } })) continue;
    if ((await findUser(userId))?.mustConfirm)
      await eraseAccount(features, userId, { isExpiry: true });
  }
}
