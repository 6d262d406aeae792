import { createHash, randomUUID } from 'node:crypto';
import type { ClientSession } from 'mongoose';
import { settings } from '../settings';
import type { Mail } from './mail';
import { MAIL_LIFE_MS, Outbox, type Letter } from './model';
import { renderHtml, renderText } from './render';

export type { Mail, MailBlock } from './mail';
export { deliverDueMail } from './delivery';

/** Stores a mail for the delivery job. With a session, it leaves only if that commits. */
export async function queueMail(mail: Mail, session?: ClientSession): Promise<void> {
  const { to, subject, replyTo, oneClickUrl, userId, onceKey } = mail;
  const letter: Letter = {
    to,
    subject,
    text: renderText(mail),
    html: renderHtml(mail),
    ...(replyTo && { replyTo }),
    ...(oneClickUrl && { oneClickUrl }),
    messageId: `<${randomUUID()}@${new URL(settings().APP_URL).hostname}>`,
  };
  const now = new Date();
  const expiresAt = mail.expiresAt ?? new Date(now.getTime() + MAIL_LIFE_MS);
  // Hashed because the id is logged. An upsert because a duplicate insert aborts a transaction.
  const id = onceKey ? createHash('sha256').update(onceKey).digest('base64url') : randomUUID();
  await Outbox.updateOne(
    { _id: id },
    { $setOnInsert: { userId, letter, attempts: 0, queuedAt: now, dueAt: now, expiresAt } },
    { upsert: true, session },
  );
}
