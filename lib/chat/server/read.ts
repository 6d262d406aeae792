import { inTransaction } from '@/lib/platform/database';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { requireSeat } from './access';
import { deliver } from './delivery';
import { seqOf } from './history';
import { Chats, Messages, stillKept } from './model';
import { inTurn } from '@/lib/platform/turns';

/** Marks the chat read as far as a message, and tells the other side. The mark never moves back. */
export async function markRead(userId: string, chatId: string, upTo: string): Promise<void> {
  const { mine, theirs } = await requireSeat(userId, chatId);
  const readSeq = await seqOf(chatId, upTo);
  if (readSeq <= mine.readSeq) return;

  // In a transaction, so that a message arriving at this moment stays unread.
  const { modifiedCount } = await inTurn(chatId, () =>
    inTransaction(async (session) => {
      const unread = { chatId, seq: { $gt: readSeq }, senderId: theirs.userId };
      const next = await Messages.findOne({ ...unread, createdAt: stillKept() }, null, { session })
        .sort({ seq: 1 })
        .lean();
      const mark = { 'sides.$.readSeq': readSeq };
      return Chats.updateOne(
        { _id: chatId, sides: { $elemMatch: { userId, readSeq: { $lt: readSeq } } } },
        next
          ? { $set: { ...mark, 'sides.$.waitingSince': next.createdAt } }
          : {
              $set: mark,
              $unset: {
                'sides.$.unreadAt': 1,
                'sides.$.waitingSince': 1,
                'sides.$.unpushedSince': 1,
              },
            },
        { session },
      );
    }),
  );
  if (modifiedCount === 0) return;
  deliver(theirs.userId.toString(), 'messagesRead', { chatId, upTo });
  tellMembers([userId], { chatId });
}
