import { releasePrivatePhotos } from '@/lib/photos/server/private';
import { inTransaction } from '@/lib/platform/database';
import type { Feature } from '@/lib/platform/feature';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { contactEnded } from '@/lib/users/server/contact-ended';
import { advertChanges } from '@/lib/adverts/server/changes';
import { upkeep } from '@/lib/platform/tasks/task';
import { forgetExpiredPreviews, tellOfChangedAdverts } from './about-advert';
import { tellChatsOf } from './about-member';
import { seatIn } from './access';
import * as calls from './calls';
import { exportChatsOf } from './export';
import { unreadChatIds } from './list';
import { Chats, Messages } from './model';
import { announceUnread, withdrawMessagesOf } from './notices';

/** Both sides of each chat go: half a conversation still tells what the other half said. */
async function eraseChatsOf(userId: string): Promise<void> {
  for (const chat of await Chats.find({ 'sides.userId': userId }).lean()) {
    const chatId = chat._id;
    await inTransaction(async (session) => {
      await Chats.deleteOne({ _id: chatId }, { session });
      await Messages.deleteMany({ chatId }, { session });
      await releasePrivatePhotos(chatId.toString(), session);
      tellMembers([seatIn(chat, userId).theirs.userId.toString()], 'chats', session);
    });
  }
}

export const chatFeature: Feature = {
  models: [Chats, Messages],
  calls: Object.values(calls),
  tasks: [announceUnread, upkeep('forget-chat-previews', 60_000, forgetExpiredPreviews)],
  subscriptions: [
    advertChanges.on(tellOfChangedAdverts),
    contactEnded.on(async ({ reason, userId }, session) => {
      if (reason !== 'suspended') return;
      await tellChatsOf(userId, session);
      await withdrawMessagesOf(userId, session);
    }),
  ],
  counts: async (userId) => ({ unreadChats: await unreadChatIds(userId) }),
  erase: eraseChatsOf,
  export: async (userId) => ({ chats: await exportChatsOf(userId) }),
};
