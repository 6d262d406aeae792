import { Types, type ClientSession } from 'mongoose';
import { joinBlocks, type WithBlocks } from '@/lib/safety/server/blocks';
import { Refusal } from '@/lib/shared/errors';
import { joinUsers, toAccount, type Account, type WithUsers } from '@/lib/users/server/queries';
import { wasErased } from './erased';
import { Chats, stillKept, type Side, type StoredChat } from './model';

export function chatNotFound(): Refusal {
  return new Refusal('NOT_FOUND', 'chat.errors.notFound');
}

export function otherLeft(): Refusal {
  return new Refusal('NOT_FOUND', 'chat.errors.otherLeft');
}

async function whyMissing(userId: string, chatId: string): Promise<Refusal> {
  return (await wasErased(userId, chatId)) ? otherLeft() : chatNotFound();
}

export function messageNotFound(): Refusal {
  return new Refusal('NOT_FOUND', 'chat.errors.messageNotFound');
}

export interface Membership {
  chat: StoredChat;
  mine: Side;
  theirs: Side;
}

/** The access check of every call and event: it admits the two participants only. */
export function membershipIn(chat: StoredChat, userId: string): Membership {
  const [first, second] = chat.sides;
  if (first.userId.equals(userId)) return { chat, mine: first, theirs: second };
  if (second.userId.equals(userId)) return { chat, mine: second, theirs: first };
  throw new Refusal('FORBIDDEN', 'chat.errors.notYours');
}

export async function requireMembership(
  userId: string,
  chatId: string,
  session?: ClientSession,
): Promise<Membership> {
  const chat = await Chats.findOne({ _id: chatId, activeAt: stillKept() }, null, {
    session,
  }).lean();
  if (!chat) throw await whyMissing(userId, chatId);
  return membershipIn(chat, userId);
}

type ChatToWriteIn = StoredChat & WithUsers & WithBlocks;

/** One read for everything that sending checks, since round trips are most of a message's cost. */
export async function findChatToWriteIn(userId: string, chatId: string): Promise<ChatToWriteIn> {
  const [chat] = await Chats.aggregate<ChatToWriteIn>([
    { $match: { _id: new Types.ObjectId(chatId), activeAt: stillKept() } },
    joinUsers('sides.userId'),
    joinBlocks('sides.userId'),
  ]);
  if (!chat) throw await whyMissing(userId, chatId);
  return chat;
}

export function userAt({ userId }: Side, { users }: ChatToWriteIn): Account {
  const user = users.find(({ _id }) => _id.equals(userId));
  // Its account has been deleted, and the chat is about to be.
  if (!user) throw otherLeft();
  return toAccount(user);
}
