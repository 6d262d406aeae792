import { inTransaction } from '@/lib/platform/database';
import type { Feature } from '@/lib/platform/feature';
import { tellMembers } from '@/lib/platform/news/news';
import { forgetExpiredPreviews } from './about-advert';
import { seatIn } from './access';
import * as calls from './calls';
import { listChats, unreadChatIds } from './chats';
import { Chats, Messages, stillKept, type StoredMessage } from './model';

/** Both sides of each chat go: half a conversation still tells what the other half said. */
async function eraseChatsOf(userId: string): Promise<void> {
  for (const chat of await Chats.find({ 'sides.userId': userId }).lean()) {
    const chatId = chat._id;
    await inTransaction(async (session) => {
      await Chats.deleteOne({ _id: chatId }, { session });
      await Messages.deleteMany({ chatId }, { session });
      tellMembers([seatIn(chat, userId).theirs.userId.toString()], 'chats', session);
    });
  }
}

async function exportChatsOf(userId: string): Promise<object[]> {
  const chats = await listChats(userId);
  const messagesOf = new Map(chats.map(({ _id }) => [_id, [] as StoredMessage[]]));
  const kept = Messages.find({ chatId: { $in: [...messagesOf.keys()] }, createdAt: stillKept() })
    .sort({ chatId: 1, seq: 1 })
    .lean();
  for (const message of await kept) messagesOf.get(message.chatId.toString())?.push(message);

  return chats.map(({ _id, advertId, participants }) => ({
    _id,
    advert: advertId.name,
    participants,
    messages: messagesOf.get(_id)?.map(({ senderId, text, createdAt }) => ({
      sender: participants.find((one) => senderId.equals(one._id))?.username,
      text,
      createdAt,
    })),
  }));
}

export const chatFeature: Feature = {
  models: [Chats, Messages],
  calls: Object.values(calls),
  jobs: [{ name: 'forget-chat-previews', everyMs: 60_000, run: forgetExpiredPreviews }],
  counts: async (userId) => ({ unreadChats: await unreadChatIds(userId) }),
  erase: eraseChatsOf,
  export: async (userId) => ({ chats: await exportChatsOf(userId) }),
};
