import { requireRecentProof } from '@/lib/auth/server/log-in';
import { endLoginsOf, type Member } from '@/lib/auth/server/logins';
import { inTransaction } from '@/lib/platform/database';
import type { Feature } from '@/lib/platform/feature';
import { outdatePages } from '@/lib/platform/signals/outdate-pages';
import { removeUser } from '@/lib/users/server/accounts';
import { Erasures } from './model';

// Longer than any request that was under way when the account went.
const STRAGGLERS_MS = 10 * 60_000;

/** Later features build on earlier ones, so they go first. */
async function erase(features: Feature[], userId: string): Promise<void> {
  for (const feature of features.toReversed()) await feature.erase?.(userId);
}

/** The account ends in one transaction. If the process then dies, `finishErasures` carries on. */
export async function eraseAccount(features: Feature[], userId: string): Promise<void> {
  await inTransaction(async (session) => {
    await Erasures.updateOne({ _id: userId }, { startedAt: new Date() }, { upsert: true, session });
    await endLoginsOf(userId, { session });
    await removeUser(userId, session);
  });
  await outdatePages();
  await erase(features, userId);
}

export async function deleteAccount(
  features: Feature[],
  member: Member,
  currentPassword: string | undefined,
  address: string,
): Promise<void> {
  await requireRecentProof(member, currentPassword, address);
  await eraseAccount(features, member._id);
}

export async function finishErasures(features: Feature[]): Promise<void> {
  for (const { _id, startedAt } of await Erasures.find().lean()) {
    const isLastPass = Date.now() - startedAt.getTime() > STRAGGLERS_MS;
    await erase(features, _id.toString());
    if (isLastPass) await Erasures.deleteOne({ _id });
  }
}
