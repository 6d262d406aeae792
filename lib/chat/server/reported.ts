import { EARLIER_MESSAGES } from '@/lib/safety/report';
import type { Reportable } from '@/lib/safety/server/stored';
import { objectId } from '@/lib/shared/fields';
import { findUser } from '@/lib/users/server/queries';
import { Chats, Messages, stillKept } from './model';
import { wordingOf } from './wording';

/** The sender of a message that the reader has received, with what reporting it hands over. */
export async function findReportedMessage(
  readerId: string,
  messageId: string,
): Promise<Reportable | null> {
  const _id = objectId.safeParse(messageId).data;
  const received = { _id, senderId: { $ne: readerId }, createdAt: stillKept() };
  const message = _id && (await Messages.findOne(received).lean());
  if (!message) return null;
  const { chatId, seq, senderId } = message;
  const [chat, reader, sender] = await Promise.all([
    Chats.findOne({ _id: chatId, 'sides.userId': readerId }).lean(),
    findUser(readerId),
    findUser(senderId.toString()),
  ]);
  if (!chat || !reader || !sender) return null;

  const earlier = {
    chatId,
    seq: { $gte: seq - EARLIER_MESSAGES, $lt: seq },
    createdAt: stillKept(),
  };
  const messages = [...(await Messages.find(earlier).sort({ seq: 1 }).lean()), message].map(
    (one) => ({
      isReporters: one.senderId.equals(readerId),
      ...(!one.photoOnly && { text: wordingOf(one, reader.language).text }),
      ...(one.photo && { photoId: one.photo._id }),
      sentAt: one.createdAt,
    }),
  );
  const excerpt = { chatId: chatId.toString(), advertName: chat.advertName, messages };
  return { memberId: sender._id, username: sender.username, excerpt };
}
