import { Schema, type Types } from 'mongoose';
import { requireRecentProof } from '@/lib/auth/server/log-in';
import { endLoginsOf, type Member } from '@/lib/auth/server/logins';
import { defineModel, inTransaction } from '@/lib/platform/database';
import { publicContentChanged } from '@/lib/platform/revision';
import { removeUser } from '@/lib/users/server/accounts';
import { holders } from './holders';

// Longer than any request that was under way when the account went.
const STRAGGLERS_MS = 10 * 60_000;

/** Members whose data is still to be erased, or to be checked once more. Only their id is left. */
export const Erasures = defineModel(
  'erasures',
  new Schema<{ _id: Types.ObjectId; startedAt: Date }>({ startedAt: Date }),
);

async function erase(userId: string): Promise<void> {
  for (const holder of holders.toReversed()) await holder.erase?.(userId);
}

/** The account ends in one transaction. If the process then dies, `finishErasures` carries on. */
export async function deleteAccount(
  member: Member,
  currentPassword: string | undefined,
  address: string,
): Promise<void> {
  await requireRecentProof(member, currentPassword, address);
  await inTransaction(async (session) => {
    await Erasures.updateOne(
      { _id: member._id },
      { startedAt: new Date() },
      { upsert: true, session },
    );
    await endLoginsOf(member._id, { session });
    await removeUser(member._id, session);
  });
  await publicContentChanged();
  await erase(member._id);
}

export async function finishErasures(): Promise<void> {
  for (const { _id, startedAt } of await Erasures.find().lean()) {
    const isLastPass = Date.now() - startedAt.getTime() > STRAGGLERS_MS;
    await erase(_id.toString());
    if (isLastPass) await Erasures.deleteOne({ _id });
  }
}
