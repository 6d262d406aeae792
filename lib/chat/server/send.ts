import { Types, type ClientSession } from 'mongoose';
import { database, duplicatedField, inTransaction } from '@/lib/platform/database';
import { countAttempt } from '@/lib/platform/throttle';
import { refuseIfBlocked, standingOf } from '@/lib/safety/server/blocks';
import { isRefusal, loginRequired, Refusal } from '@/lib/shared/errors';
import type { Message, MessageInput, Participant } from '../schema';
import {
  chatNotFound,
  findChatToWriteIn,
  messageNotFound,
  seatIn,
  userAt,
  type Seat,
} from './access';
import { deliver } from './delivery';
import { Chats, Messages, stillKept, type StoredChat, type StoredMessage } from './model';
import { toMessage } from './present';
import { inTurn } from './turns';

const MESSAGES_A_MINUTE = { name: 'messages', limit: 60, seconds: 60 };

/** Taking the number locks the chat until the commit, so messages appear in `seq` order. */
async function append(
  { chat, mine, theirs }: Seat,
  { text, clientId }: MessageInput,
  session: ClientSession,
): Promise<StoredMessage> {
  const _id = new Types.ObjectId();
  const now = new Date();
  // Through the driver: these two writes are too frequent to countAttempt time casting.
  const numbered = await database()
    .collection<StoredChat>(Chats.collection.name)
    .findOneAndUpdate(
      { _id: chat._id, activeAt: stillKept() },
      {
        $inc: { seq: 1 },
        // Times follow the order even when the clocks of two processes differ.
        $max: { activeAt: now, 'sides.$[recipient].unreadAt': now },
        $set: { last: { text, senderId: mine.userId }, 'sides.$[upToDate].waitingSince': now },
      },
      {
        arrayFilters: [
          { 'recipient.userId': theirs.userId },
          { 'upToDate.userId': theirs.userId, 'upToDate.unreadAt': { $not: stillKept() } },
        ],
        projection: { seq: 1, activeAt: 1 },
        returnDocument: 'after',
        session,
      },
    );
  if (!numbered) throw chatNotFound();

  const message = {
    _id,
    chatId: chat._id,
    seq: numbered.seq,
    senderId: mine.userId,
    text,
    ...(clientId && { clientId }),
    createdAt: numbered.activeAt,
  };
  await Messages.collection.insertOne(message, { session });
  return message;
}

async function storeAndDeliver(
  sender: Participant,
  seat: Seat,
  input: MessageInput,
): Promise<Message> {
  const stored = await inTransaction((session) => append(seat, input, session));
  const message = toMessage(stored, sender.username);
  deliver(seat.theirs.userId.toString(), 'newMessage', message);
  deliver(sender._id, 'messageSent', message);
  return message;
}

async function checkAndSend(
  senderId: string,
  chatId: string,
  input: MessageInput,
): Promise<Message> {
  const chat = await findChatToWriteIn(chatId);
  const seat = seatIn(chat, senderId);
  const sender = userAt(seat.mine, chat);
  if (sender.suspended) throw loginRequired();
  try {
    refuseIfBlocked(standingOf(senderId, chat));
    if (userAt(seat.theirs, chat).suspended) {
      throw new Refusal('FORBIDDEN', 'chat.errors.recipientSuspended');
    }
    await countAttempt(MESSAGES_A_MINUTE, senderId);
    return await storeAndDeliver(sender, seat, input);
  } catch (error) {
    // Repeats are rare, so they are looked for only now. One is answered even past the throttle.
    const { clientId } = input;
    if (!clientId || !(duplicatedField(error) || isRefusal(error))) throw error;
    const first = await Messages.findOne({ clientId, chatId, senderId }).lean();
    if (first && first.createdAt > stillKept().$gt) return toMessage(first, sender.username);
    if (isRefusal(error)) throw error;
    if (first) await Messages.deleteOne({ _id: first._id });
    return storeAndDeliver(sender, seat, input);
  }
}

/** Stores a message, then delivers it. A repeated `clientId` gives the first copy instead. */
export function sendMessage(
  senderId: string,
  chatId: string,
  input: MessageInput,
): Promise<Message> {
  // Taking turns spares the database write conflicts, and keeps deliveries in order. The checks are
  // inside the turn, so that a block also stops the messages that were waiting.
  return inTurn(chatId, () => checkAndSend(senderId, chatId, input));
}

/** A message that the member has sent already. */
export async function requireSent(
  senderId: string,
  chatId: string,
  messageId: string,
): Promise<Message> {
  const chat = await findChatToWriteIn(chatId);
  const sender = userAt(seatIn(chat, senderId).mine, chat);
  const filter = { _id: messageId, chatId, senderId, createdAt: stillKept() };
  return toMessage(await Messages.findOne(filter).lean().orFail(messageNotFound), sender.username);
}
