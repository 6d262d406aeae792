import { releasePrivatePhotos } from '@/lib/photos/server/private';
import { inTransaction } from '@/lib/platform/database';
import type { Feature } from '@/lib/platform/feature';
import { untilDone } from '@/lib/platform/jobs';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { contactEnded } from '@/lib/users/server/contact-ended';
import { forgetExpiredPreviews, tellOfChangedAdverts } from './about-advert';
import { tellChatsOf } from './about-member';
import { seatIn } from './access';
import * as calls from './calls';
import { exportChatsOf } from './export';
import { unreadChatIds } from './list';
import { Chats, Messages } from './model';
import { sendChatNotices } from './notice-mail';
import { pushUnreadChats } from './pushes';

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
  subscriptions: [
    contactEnded.on(async ({ reason, userId }, session) => {
      if (reason === 'suspended') await tellChatsOf(userId, session);
    }),
  ],
  jobs: [
    { name: 'tell-chats-of-adverts', everyMs: 1000, run: untilDone(tellOfChangedAdverts) },
    { name: 'forget-chat-previews', everyMs: 60_000, run: forgetExpiredPreviews },
    { name: 'push unread chats', everyMs: 1000, run: untilDone(pushUnreadChats) },
    { name: 'send chat notices', everyMs: 5000, run: sendChatNotices },
  ],
  counts: async (userId) => ({ unreadChats: await unreadChatIds(userId) }),
  erase: eraseChatsOf,
  export: async (userId) => ({ chats: await exportChatsOf(userId) }),
};
