import { orderedId } from '@/lib/platform/ids';
import { Refusal } from '@/lib/shared/errors';
import { findUserByName, usernamesOf } from '@/lib/users/server/queries';
import { Blocks } from './block-model';

async function idOf(username: string): Promise<string> {
  const member = await findUserByName(username);
  if (!member) throw new Refusal('NOT_FOUND', 'safety.errors.memberUnknown');
  return member._id;
}

export async function blockMember(userId: string, username: string): Promise<void> {
  const blockedId = await idOf(username);
  if (blockedId === userId) throw new Refusal('VALIDATION_ERROR', 'safety.errors.blockSelf');
  await Blocks.updateOne(
    { userId, blockedId },
    { $setOnInsert: { _id: orderedId() } },
    { upsert: true },
  );
}

export async function unblockMember(userId: string, username: string): Promise<void> {
  await Blocks.deleteOne({ userId, blockedId: await idOf(username) });
}

/** Whose block stands between two members. When both have one it is `mine`, which can be undone. */
export async function blockBetween(
  userId: string,
  otherId: string,
): Promise<'mine' | 'theirs' | null> {
  const blocks = await Blocks.find({
    $or: [
      { userId, blockedId: otherId },
      { userId: otherId, blockedId: userId },
    ],
  }).lean();
  if (blocks.length === 0) return null;
  return blocks.some((block) => block.userId.equals(userId)) ? 'mine' : 'theirs';
}

export async function requireNotBlocked(userId: string, otherId: string): Promise<void> {
  const block = await blockBetween(userId, otherId);
  if (!block) return;
  const key = block === 'mine' ? 'safety.errors.blockedByYou' : 'safety.errors.blocked';
  throw new Refusal('BLOCKED', key);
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
