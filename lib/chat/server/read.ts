import { inTransaction } from '@/lib/platform/database';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { requireMembership } from './access';
import { deliver } from './delivery';
import { seqOf } from './history';
import { Chats, Messages, stillKept } from './model';
import { serialized } from '@/lib/platform/serialized';
import { notifyOfUnread, withdrawUnread } from './notices';

/** Marks the chat read as far as a message, and tells the other side. The mark never moves back. */
export async function markRead(userId: string, chatId: string, upTo: string): Promise<void> {
  const membership = await requireMembership(userId, chatId);
  const { mine, theirs } = membership;
  const readSeq = await seqOf(chatId, upTo);
  if (readSeq <= mine.readSeq) return;

  // In a transaction, so that a message arriving at this moment stays unread.
  const { modifiedCount } = await serialized(chatId, () =>
    inTransaction(async (session) => {
      const unread = { chatId, seq: { $gt: readSeq }, senderId: theirs.userId };
      const isMoreUnread = await Messages.exists({ ...unread, createdAt: stillKept() }).session(
        session,
      );
      const marked = await Chats.updateOne(
        { _id: chatId, sides: { $elemMatch: { userId, readSeq: { $lt: readSeq } } } },
        {
          $set: { 'sides.$.readSeq': readSeq },
          $unset: isMoreUnread ? {} : { 'sides.$.unreadAt': 1 },
        },
        { session },
      );
      if (marked.modifiedCount === 0) return marked;
      if (!isMoreUnread) await withdrawUnread(userId, chatId, session);
      else
        await notifyOfUnread('unread-chat', { ...membership, mine: { ...mine, readSeq } }, session);
      return marked;
    }),
  );
  if (modifiedCount === 0) return;
  deliver(theirs.userId.toString(), 'messagesRead', { chatId, upTo });
  tellMembers([userId], { chatId });
}
