import { releasePrivatePhotos } from '@/lib/photos/server/private';
import { inTransaction } from '@/lib/platform/database';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { hashToken } from '@/lib/platform/secret';
import { ErasedChats } from './erased-model';
import { Chats, Messages, stillKept, type StoredChat } from './model';

/** An advert's owner never learns of a chat in which nothing happened. */
function isKnownTo(userId: string, { openerId, seq, hasSteps, activeAt }: StoredChat): boolean {
  return activeAt > stillKept().$gt && (openerId.equals(userId) || seq > 0 || !!hasSteps);
}

function eraseChat(chat: StoredChat, staysId: string): Promise<void> {
  const chatId = chat._id.toString();
  return inTransaction(async (session) => {
    const { deletedCount } = await Chats.deleteOne({ _id: chatId }, { session });
    await Messages.deleteMany({ chatId }, { session });
    await releasePrivatePhotos(chatId, session);
    if (deletedCount === 0 || !isKnownTo(staysId, chat)) return;
    const wasListed = !chat.removedBy?.some((id) => id.equals(staysId));
    const erased = { _id: hashToken(chatId), userId: staysId, wasListed, erasedAt: new Date() };
    await ErasedChats.create([erased], { session });
    tellMembers([staysId], 'chats', session);
  });
}

/** Both sides of each chat go: half a conversation still tells what the other half said. */
export async function eraseChatsOf(userId: string): Promise<void> {
  for (const chat of await Chats.find({ 'sides.userId': userId }).lean()) {
    const [first, second] = chat.sides;
    await eraseChat(chat, (first.userId.equals(userId) ? second : first).userId.toString());
  }
  await ErasedChats.deleteMany({ userId });
}

/** Whether this chat of the member's went with the other member's account. */
export async function wasErased(userId: string, chatId: string): Promise<boolean> {
  return !!(await ErasedChats.exists({ _id: hashToken(chatId), userId, erasedAt: stillKept() }));
}

/** How many have lately left the member's list in that way. */
export function countErasedChats(userId: string): Promise<number> {
  return ErasedChats.countDocuments({ userId, wasListed: true, erasedAt: stillKept() });
}

export function exportErasedChats(userId: string): Promise<{ erasedAt: Date }[]> {
  return ErasedChats.find({ userId, erasedAt: stillKept() }, { _id: 0, erasedAt: 1 }).lean();
}
