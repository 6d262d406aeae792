import type { ClientSession, Types } from 'mongoose';
import { findAdvert } from '@/lib/adverts/server/queries';
import { inTransaction } from '@/lib/platform/database';
import { blockBetween } from '@/lib/safety/server/blocks';
import { findUser } from '@/lib/users/server/queries';
import { seatIn, type Seat } from './access';
import { Chats, Messages, stillKept } from './model';

const PATIENCE_MS = 10 * 60_000;

interface ChatNotice {
  chatId: string;
  recipientId: string;
  senderId: string;
  senderName: string;
  advertName: string;
  text: string;
}

type Handle = (notice: ChatNotice, session: ClientSession) => Promise<void>;

/** About one unread message. Nothing, when it has expired or could not be answered. */
export async function noticeFor(
  { chat, mine, theirs }: Seat,
  which: 'first' | 'latest',
): Promise<ChatNotice | undefined> {
  const recipientId = mine.userId.toString();
  const senderId = theirs.userId.toString();
  const unread = { chatId: chat._id, seq: { $gt: mine.readSeq }, senderId, createdAt: stillKept() };
  const [message, sender, block, advert] = await Promise.all([
    Messages.findOne(unread)
      .sort({ seq: which === 'first' ? 1 : -1 })
      .lean(),
    findUser(senderId),
    blockBetween(recipientId, senderId),
    findAdvert(chat.advertId.toString()),
  ]);
  if (!message || !sender || sender.suspended || block) return undefined;
  return {
    chatId: chat._id.toString(),
    recipientId,
    senderId,
    senderName: sender.username,
    advertName: advert?.name ?? chat.advertName,
    text: message.text,
  };
}

function claim(_id: Types.ObjectId, userId: string, due: Date, handle: Handle): Promise<void> {
  return inTransaction(async (session) => {
    const chat = await Chats.findOneAndUpdate(
      { _id, sides: { $elemMatch: { userId, waitingSince: { $lte: due } } } },
      { $unset: { 'sides.$.waitingSince': 1 } },
      { session },
    ).lean();
    const notice = chat && (await noticeFor(seatIn(chat, userId), 'first'));
    if (notice) await handle(notice, session);
  });
}

/**
 * Hands over each chat with a message unread for ten minutes: once, until its recipient reads it.
 * `handle` shares the transaction that marks the chat, so it must write through `session` only.
 */
export async function claimOverdueChats(handle: Handle): Promise<void> {
  const due = new Date(Date.now() - PATIENCE_MS);
  const overdue = Chats.find({ 'sides.waitingSince': { $lte: due } }, { sides: 1 }).lean();
  const failures: unknown[] = [];
  for await (const { _id, sides } of overdue.cursor()) {
    for (const { userId, waitingSince } of sides) {
      if (!waitingSince || waitingSince > due) continue;
      // One chat that cannot be handled must not hold up those behind it.
      await claim(_id, userId.toString(), due, handle).catch((error) => failures.push(error));
    }
  }
  if (failures.length > 0) throw failures[0];
}
