import type { ClientSession, Types } from 'mongoose';
import { findPushable, queuePush } from '@/lib/notifications/server/push';
import { inTransaction } from '@/lib/platform/database';
import { absoluteUrl } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import { scamPatternOf } from '@/lib/safety/scam-patterns';
import { paths } from '@/lib/shared/paths';
import type { User } from '@/lib/users/schema';
import { seatIn } from './access';
import { Chats } from './model';
import { noticeFor } from './notices';

/** An open room reads a message well within this. */
const PATIENCE_MS = 4000;
const BATCH = 200;

async function push(
  _id: Types.ObjectId,
  { _id: userId, language }: User,
  session: ClientSession,
): Promise<void> {
  const chat = await Chats.findOneAndUpdate(
    { _id, sides: { $elemMatch: { userId, unpushedSince: { $exists: true } } } },
    { $unset: { 'sides.$.unpushedSince': 1 } },
    { session },
  ).lean();
  const notice = chat && (await noticeFor(seatIn(chat, userId), 'latest'));
  if (!notice) return;
  const { chatId, senderId, senderName: sender, advertName: advert, text } = notice;
  const payload = {
    title: translate(language, 'notifications.chatPush.title', { sender, advert }),
    // A likely scam is left for the chat, which warns of it.
    body: scamPatternOf(text) ? translate(language, 'notifications.chatPush.unquoted') : text,
    url: absoluteUrl(paths.chatRoom(chatId)),
    tag: `chat:${chatId}`,
  };
  await queuePush({ userId, actorId: senderId }, payload, session);
}

/** Pushes the latest message of some chats that nobody has read. False when there were none. */
export async function pushUnreadChats(): Promise<boolean> {
  const due = { $lte: new Date(Date.now() - PATIENCE_MS) };
  const chats = await Chats.find({ 'sides.unpushedSince': due }, { sides: 1 }).limit(BATCH).lean();
  if (chats.length === 0) return false;
  const waiting = chats.flatMap(({ _id, sides }) =>
    sides
      .filter(({ unpushedSince }) => unpushedSince && unpushedSince <= due.$lte)
      .map(({ userId }) => ({ _id, userId: userId.toString() })),
  );
  const pushable = await findPushable(waiting.map(({ userId }) => userId));
  for (const { _id, userId } of waiting) {
    const user = pushable.get(userId);
    if (user?.pushes.chat) await inTransaction((session) => push(_id, user, session));
  }
  await Chats.updateMany(
    { _id: { $in: chats.map(({ _id }) => _id) } },
    { $unset: { 'sides.$[waiting].unpushedSince': 1 } },
    { arrayFilters: [{ 'waiting.unpushedSince': due }] },
  );
  return true;
}
