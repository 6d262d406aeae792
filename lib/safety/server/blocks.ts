import type { PipelineStage } from 'mongoose';
import { inTransaction } from '@/lib/platform/database';
import { orderedId } from '@/lib/platform/ids';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { Refusal } from '@/lib/shared/errors';
import { contactEnded } from '@/lib/users/server/contact-ended';
import { requireUserByName, usernamesOf } from '@/lib/users/server/queries';
import { Blocks, type StoredBlock } from './block-model';

async function idOf(username: string): Promise<string> {
  return (await requireUserByName(username))._id;
}

export async function blockMember(userId: string, username: string): Promise<void> {
  const blockedId = await idOf(username);
  if (blockedId === userId) throw new Refusal('VALIDATION_ERROR', 'safety.errors.blockSelf');
  await inTransaction(async (session) => {
    await Blocks.updateOne(
      { userId, blockedId },
      { $setOnInsert: { _id: orderedId() } },
      { upsert: true, session },
    );
    await contactEnded.run({ reason: 'blocked', userId, otherId: blockedId }, session);
  });
  tellMembers([userId, blockedId], 'blocks');
}

export async function unblockMember(userId: string, username: string): Promise<void> {
  const blockedId = await idOf(username);
  await Blocks.deleteOne({ userId, blockedId });
  tellMembers([userId, blockedId], 'blocks');
}

/** Who blocked whom. When both did it is `mine`, which the member can undo. */
type Standing = 'mine' | 'theirs' | null;

/** What `joinBlocks` adds to each document. */
export interface WithBlocks {
  blocks: StoredBlock[];
}

/** A `$lookup` of the blocks between a field's members, which saves hot paths a round trip. */
export function joinBlocks(localField: string): PipelineStage.Lookup {
  return {
    $lookup: {
      from: Blocks.collection.name,
      localField,
      foreignField: 'userId',
      let: { members: `$${localField}` },
      pipeline: [{ $match: { $expr: { $in: ['$blockedId', '$$members'] } } }],
      as: 'blocks',
    },
  };
}

export function standingOf(userId: string, { blocks }: WithBlocks): Standing {
  if (blocks.length === 0) return null;
  return blocks.some((block) => block.userId.equals(userId)) ? 'mine' : 'theirs';
}

export async function blockBetween(userId: string, otherId: string): Promise<Standing> {
  const blocks = await Blocks.find({
    $or: [
      { userId, blockedId: otherId },
      { userId: otherId, blockedId: userId },
    ],
  }).lean();
  return standingOf(userId, { blocks });
}

export function refuseIfBlocked(standing: Standing): void {
  if (!standing) return;
  const key = standing === 'mine' ? 'safety.errors.blockedByYou' : 'safety.errors.blocked';
  throw new Refusal('BLOCKED', key);
}

export async function requireNotBlocked(userId: string, otherId: string): Promise<void> {
  refuseIfBlocked(await blockBetween(userId, otherId));
}

/** The ids of the members whom this one has blocked. */
export async function blockedBy(userId: string): Promise<Set<string>> {
  return new Set((await Blocks.distinct('blockedId', { userId })).map(String));
}

/** The ids of the members who have a block between them and this one, whoever made it. */
export async function blockedWith(userId: string): Promise<Set<string>> {
  const blocks = await Blocks.find({ $or: [{ userId }, { blockedId: userId }] }).lean();
  return new Set(
    blocks.map((one) => String(one.userId.equals(userId) ? one.blockedId : one.userId)),
  );
}

/** Under their current names, the latest first. */
export async function listBlocked(userId: string): Promise<{ username: string }[]> {
  const blocks = await Blocks.find({ userId })
    .sort({ _id: -1 })
    .hint({ userId: 1, blockedId: 1 })
    .lean();
  const ids = blocks.map(({ blockedId }) => blockedId.toString());
  const usernames = await usernamesOf(ids);
  return ids.flatMap((id) => usernames.get(id) ?? []).map((username) => ({ username }));
}

export async function eraseBlocksOf(userId: string): Promise<void> {
  await Blocks.deleteMany({ $or: [{ userId }, { blockedId: userId }] });
}
