import type { ClientSession } from 'mongoose';
import { findAdvert } from '@/lib/adverts/server/queries';
import { withdraw } from '@/lib/notifications/server/commands';
import { notify } from '@/lib/notifications/server/notify';
import { findNotifications } from '@/lib/notifications/server/queries';
import { dequeue, enqueue } from '@/lib/platform/tasks/enqueue';
import { defineTask } from '@/lib/platform/tasks/task';
import { scamPatternOf } from '@/lib/safety/scam-patterns';
import { paths } from '@/lib/shared/paths';
import { findUser } from '@/lib/users/server/queries';
import { membershipIn, type Membership } from './access';
import { Chats, Messages, stillKept } from './model';

/** An open room reads a message well within this. */
const PATIENCE_MS = 4000;

const subjectOf = (chatId: string): string => `chat:${chatId}`;
const keyOf = (chatId: string, userId: string): string => `${chatId}:${userId}`;

/** Tells the member of the chat's latest unread message, or of its first. */
export async function notifyOfUnread(
  kind: 'message' | 'unread-chat',
  { chat, mine, theirs }: Membership,
  session: ClientSession,
): Promise<void> {
  const [chatId, actorId] = [chat._id.toString(), theirs.userId.toString()];
  const unread = { chatId, seq: { $gt: mine.readSeq }, senderId: actorId, createdAt: stillKept() };
  const sort = { seq: kind === 'message' ? -1 : 1 };
  const message = await Messages.findOne(unread, null, { sort, session }).lean();
  const sender = message && (await findUser(actorId));
  if (!sender || sender.suspended) return;
  const advert = (await findAdvert(chat.advertId.toString()))?.name ?? chat.advertName;
  const happening = {
    kind,
    subject: subjectOf(chatId),
    sentence: { key: `notifications.chat.${kind}` as const, values: { advert } },
    // A likely scam is left for the chat, which warns of it, and not repeated in our name.
    quote: scamPatternOf(message.text) ? undefined : message.text,
    path: paths.chatRoom(chatId),
    actorId,
    at: message.createdAt,
  };
  await notify([mine.userId.toString()], happening, session);
}

export const announceUnread = defineTask<{ chatId: string; userId: string }>({
  kind: 'unread-chat',
  queue: 'pushes',
  async runInTransaction({ chatId, userId }, session) {
    const chat = await Chats.findById(chatId, null, { session }).lean();
    const membership = chat && membershipIn(chat, userId);
    if (!membership?.mine.unreadAt) return;
    await notifyOfUnread('message', membership, session);
    // One mail, and no other until the chat is read.
    const which = { kind: 'unread-chat', subject: subjectOf(chatId) } as const;
    const [earlier] = await findNotifications(userId, which, { limit: 1 });
    if (!earlier) await notifyOfUnread('unread-chat', membership, session);
  },
});

/** For the sender's transaction. */
export function queueUnreadCheck(
  { chat, mine, theirs }: Membership,
  session: ClientSession,
): Promise<void> {
  const [chatId, owner, userId] = [
    chat._id.toString(),
    mine.userId.toString(),
    theirs.userId.toString(),
  ];
  const runAt = new Date(Date.now() + PATIENCE_MS);
  const placement = {
    key: keyOf(chatId, userId),
    runAt,
    owner,
    memberIds: [owner, userId],
    session,
  };
  return enqueue(announceUnread, { chatId, userId }, placement);
}

export async function withdrawUnread(
  userId: string,
  chatId: string,
  session: ClientSession,
): Promise<void> {
  // Or a check that is under way would announce the chat after it has been read.
  await dequeue(announceUnread, keyOf(chatId, userId), session);
  await withdraw({ subject: subjectOf(chatId), userId }, session);
}

/** For a member who has been suspended. */
export function withdrawMessagesOf(actorId: string, session: ClientSession): Promise<void> {
  return withdraw({ actorId, kind: { $in: ['message', 'unread-chat'] } }, session);
}
