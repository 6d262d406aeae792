import type { ClientSession } from 'mongoose';
import { Refusal } from '@/lib/shared/errors';
import { Chats, stillKept, type Side, type StoredChat } from './model';

export function chatNotFound(): Refusal {
  return new Refusal('NOT_FOUND', 'chat.errors.notFound');
}

export function messageNotFound(): Refusal {
  return new Refusal('NOT_FOUND', 'chat.errors.messageNotFound');
}

export interface Seat {
  chat: StoredChat;
  mine: Side;
  theirs: Side;
}

export function seatIn(chat: StoredChat, userId: string): Seat {
  const [first, second] = chat.sides;
  if (first.userId.equals(userId)) return { chat, mine: first, theirs: second };
  if (second.userId.equals(userId)) return { chat, mine: second, theirs: first };
  throw new Refusal('FORBIDDEN', 'chat.errors.notYours');
}

/** The way into a chat for every call and event: it admits the two participants only. */
export async function requireSeat(
  userId: string,
  chatId: string,
  session?: ClientSession,
): Promise<Seat> {
  const chat = await Chats.findOne({ _id: chatId, activeAt: stillKept() }, null, {
    session,
  }).lean();
  if (!chat) throw chatNotFound();
  return seatIn(chat, userId);
}
