import { blockBetween } from '@/lib/safety/server/blocks';
import { isRefusal } from '@/lib/shared/errors';
import { objectId } from '@/lib/shared/fields';
import { findUser } from '@/lib/users/server/queries';
import type { RoomContents, RoomState } from '../schema';
import { otherLeft, requireMembership } from './access';
import { listMessages } from './history';
import { toChats } from './present';

const FIRST_MESSAGES = 100;

export async function roomStateOf(userId: string, chatId: string): Promise<RoomState> {
  const membership = await requireMembership(userId, chatId);
  const otherId = membership.theirs.userId.toString();
  const [[chat], other, block] = await Promise.all([
    toChats([membership.chat], userId),
    findUser(otherId),
    blockBetween(userId, otherId),
  ]);
  if (!chat || !other) throw otherLeft();
  return {
    chat,
    other: { _id: otherId, username: other.username },
    isOwner: membership.chat.openerId.equals(otherId),
    block,
    isSuspended: other.suspended,
  };
}

async function load(userId: string, chatId: string): Promise<RoomContents> {
  const [state, latest] = await Promise.all([
    roomStateOf(userId, chatId),
    listMessages(userId, chatId, { limit: FIRST_MESSAGES }),
  ]);
  return { ...state, latest };
}

/** All that a room's page shows, or that the other member has left. Nothing for any other chat. */
export async function findRoom(
  userId: string,
  chatId: string,
): Promise<RoomContents | 'otherLeft' | null> {
  const id = objectId.safeParse(chatId).data;
  if (!id) return null;
  return load(userId, id).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    return error.key === otherLeft().key ? 'otherLeft' : null;
  });
}
