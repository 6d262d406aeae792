import type { ClientSession } from 'mongoose';
import { requireRecentProof } from '@/lib/auth/server/log-in';
import { endLoginsOf, type Member } from '@/lib/auth/server/logins';
import { inTransaction } from '@/lib/platform/database';
import type { Erasure, Feature } from '@/lib/platform/feature';
import { formatCollection } from '@/lib/platform/migrations/migrate';
import { outdatePages } from '@/lib/platform/signals/outdate-pages';
import { removeUser } from '@/lib/users/server/accounts';
import { enqueue } from '@/lib/platform/tasks/enqueue';
import { defineTask, type Task } from '@/lib/platform/tasks/task';

const SECOND_PASS_MS = 10_000;
// Longer than any request that was under way when the account went.
const STRAGGLERS_MS = 10 * 60_000;

const ERASURE = { kind: 'erasure', queue: 'erasures' } as const;

/** Later features build on earlier ones, so they go first. */
async function erase(features: Feature[], userId: string, erasure: Erasure): Promise<void> {
  for (const feature of features.toReversed()) await feature.erase?.(userId, erasure);
}

/** Erases again: soon, in case the process died, and later, for what late requests have stored. */
export function erasureTask(
  allFeatures: () => Feature[],
): Task<Erasure & { userId: string; lastPassAt: Date }> {
  return defineTask({
    ...ERASURE,
    async run({ userId, lastPassAt, ...erasure }) {
      const isLastPass = lastPassAt <= new Date();
      await erase(allFeatures(), userId, erasure);
      if (!isLastPass) return { runAt: lastPassAt };
    },
  });
}

/** The account ends in one transaction. If the process then dies, a task carries on. */
export async function eraseAccount(
  features: Feature[],
  userId: string,
  {
    alongside,
    ...erasure
  }: Erasure & { alongside?: (session: ClientSession) => Promise<void> } = {},
): Promise<void> {
  await inTransaction(async (session) => {
    const [runAt, lastPassAt] = [SECOND_PASS_MS, STRAGGLERS_MS].map(
      (ms) => new Date(Date.now() + ms),
    );
    await enqueue(ERASURE, { userId, lastPassAt, ...erasure }, { runAt, session });
    await endLoginsOf(userId, { session });
    await removeUser(userId, session);
    await alongside?.(session);
  });
  await outdatePages();
  await erase(features, userId, erasure);
}

/** Erases the members whom a restore brought back. It needs the data in the current format. */
export async function eraseRestored(features: Feature[]): Promise<void> {
  const format = { _id: 'format' } as const;
  for (const userId of (await formatCollection().findOne(format))?.erased ?? []) {
    await eraseAccount(features, userId, {
      async alongside(session) {
        await formatCollection().updateOne(format, { $pull: { erased: userId } }, { session });
      },
    });
  }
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
