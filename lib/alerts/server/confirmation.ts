import { inTransaction } from '@/lib/platform/database';
import { queueMail } from '@/lib/platform/mail/outbox';
import { hashToken, randomToken } from '@/lib/platform/secret';
import { absoluteUrl, settings } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import { invalidField } from '@/lib/shared/errors';
import { paths } from '@/lib/shared/paths';
import type { User } from '@/lib/users/schema';
import { confirmEmail } from '@/lib/users/server/accounts';
import { findUserByEmail } from '@/lib/users/server/queries';
import { Confirmations } from './model';

const LINK_LIFETIME_MS = 24 * 60 * 60_000;

export async function mailConfirmationLink(user: User): Promise<void> {
  const { _id: userId, email, username, language: locale } = user;
  const token = randomToken();
  const expiresAt = new Date(Date.now() + LINK_LIFETIME_MS);
  const values = { username, site: settings().SITE_NAME };
  await inTransaction(async (session) => {
    await Confirmations.create([{ _id: hashToken(token), userId, email, expiresAt }], { session });
    await queueMail(
      {
        to: email,
        userId,
        locale,
        expiresAt,
        subject: translate(locale, 'alerts.confirmationMail.subject', values),
        blocks: [
          translate(locale, 'alerts.confirmationMail.intro', values),
          {
            action: translate(locale, 'alerts.confirmationMail.action'),
            url: absoluteUrl(paths.confirmEmail(token)),
          },
          translate(locale, 'alerts.confirmationMail.ignore'),
        ],
      },
      session,
    );
  });
}

/** The member whom a link was sent to, while it lasts and the address is still theirs. */
export async function findConfirming(token: string): Promise<User | null> {
  const link = await Confirmations.findOne({
    _id: hashToken(token),
    expiresAt: { $gt: new Date() },
  }).lean();
  const user = link && (await findUserByEmail(link.email));
  return user && link.userId.equals(user._id) ? user : null;
}

export async function confirmAddress(token: string): Promise<void> {
  const user = await findConfirming(token);
  if (!user || !(await confirmEmail(user._id, user.email))) {
    throw invalidField('token', 'alerts.errors.confirmationLinkInvalid');
  }
  await Confirmations.deleteMany({ userId: user._id });
}
