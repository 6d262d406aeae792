import { requireAdvert } from '@/lib/adverts/server/queries';
import { requireNotBlocked } from '@/lib/safety/server/blocks';
import { Refusal } from '@/lib/shared/errors';
import type { Chat } from '../schema';
import { chatNotFound, membershipIn } from './access';
import { Chats, stillKept, type StoredChat } from './model';
import { toChats } from './present';

function findStored(openerId: string, advertId: string): Promise<StoredChat | null> {
  return Chats.findOne({ advertId, openerId, activeAt: stillKept() }).lean();
}

async function create(openerId: string, advertId: string): Promise<StoredChat> {
  const advert = await requireAdvert(advertId);
  if (advert.ownerId === openerId) throw new Refusal('VALIDATION_ERROR', 'chat.errors.ownAdvert');
  await requireNotBlocked(openerId, advert.ownerId);

  // An expired chat stays in the unique index until the TTL monitor deletes it.
  await Chats.deleteOne({ advertId, openerId, activeAt: { $lte: stillKept().$gt } });
  const sides = [openerId, advert.ownerId].map((userId) => ({ userId, readSeq: 0 }));
  return Chats.findOneAndUpdate(
    { advertId, openerId },
    { $setOnInsert: { advertName: advert.name, sides, seq: 0, activeAt: new Date() } },
    { upsert: true, returnDocument: 'after' },
  )
    .lean()
    .orFail(chatNotFound);
}

/** The member's chat with the owner of an advert, created if there is none. */
export async function openChat(userId: string, advertId: string): Promise<Chat> {
  const stored = await findStored(userId, advertId);
  if (stored)
    await requireNotBlocked(userId, membershipIn(stored, userId).theirs.userId.toString());
  const [chat] = await toChats([stored ?? (await create(userId, advertId))], userId);
  if (!chat) throw chatNotFound();
  return chat;
}

export async function findChatAbout(userId: string, advertId: string): Promise<Chat | undefined> {
  const stored = await findStored(userId, advertId);
  return (await toChats(stored ? [stored] : [], userId))[0];
}
