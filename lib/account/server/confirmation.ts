import type { ClientSession } from 'mongoose';
import { inTransaction } from '@/lib/platform/database';
import { linkMail } from '@/lib/platform/mail/link-mail';
import { countMail, queueCountedMail } from '@/lib/platform/mail/outbox';
import { hashToken, liveToken, randomToken } from '@/lib/platform/secret';
import { DAY_MS } from '@/lib/shared/durations';
import { invalidField, Refusal } from '@/lib/shared/errors';
import { paths } from '@/lib/shared/paths';
import { isSameMailbox } from '@/lib/shared/addresses';
import type { User } from '@/lib/users/schema';
import { confirmEmail } from '@/lib/users/server/accounts';
import { findUser } from '@/lib/users/server/queries';
import { Confirmations } from './model';

const LINK_LIFETIME_MS = DAY_MS;

/** Returns the seconds to wait if the mailbox has had its mail for the day, and then sends none. */
export async function queueConfirmationLink(user: User, session: ClientSession): Promise<number> {
  const { _id: userId, email } = user;
  const token = randomToken();
  const expiresAt = new Date(Date.now() + LINK_LIFETIME_MS);
  const mail = linkMail(user, {
    wording: user.mustConfirm ? 'joining.mail' : 'account.confirmationMail',
    path: paths.confirmEmail(token),
    expiresAt,
  });
  const wait = await countMail(mail, session);
  if (wait > 0) return wait;
  await Confirmations.create([{ _id: hashToken(token), userId, email, expiresAt }], { session });
  await queueCountedMail(mail, session);
  return 0;
}

export function mailConfirmationLink(user: User): Promise<number> {
  return inTransaction((session) => queueConfirmationLink(user, session));
}

/** For a member who asks, and so must hear if none is sent. */
export async function resendConfirmationLink(user: User): Promise<void> {
  const retryAfterSeconds = await mailConfirmationLink(user);
  if (retryAfterSeconds > 0)
    throw new Refusal('TOO_MANY_REQUESTS', 'account.errors.mailboxFull', { retryAfterSeconds });
}

/** The member whom a link was sent to, while it lasts and the address is still theirs. */
export async function findConfirming(token: string): Promise<User | null> {
  const link = await Confirmations.findOne(liveToken(token)).lean();
  const user = link && (await findUser(link.userId.toString()));
  return user && isSameMailbox(link.email, user.email) ? user : null;
}

export async function confirmAddress(token: string): Promise<void> {
  const user = await findConfirming(token);
  if (!user || !(await confirmEmail(user._id, user.email))) {
    throw invalidField('token', 'account.errors.confirmationLinkInvalid');
  }
  await Confirmations.deleteMany({ userId: user._id });
}
