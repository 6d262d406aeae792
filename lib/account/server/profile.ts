import type { ClientSession } from 'mongoose';
import { changeMail } from '@/lib/auth/server/change-mail';
import { requireRecentProof } from '@/lib/auth/server/log-in';
import { endLoginsOf, type Member } from '@/lib/auth/server/logins';
import { cancelResetLinks } from '@/lib/auth/server/password-reset';
import { favoriteIdsOf } from '@/lib/favorites/server/queries';
import { inTransaction } from '@/lib/platform/database';
import { queueMail } from '@/lib/platform/mail/outbox';
import { publicContentChanged } from '@/lib/platform/revision';
import { countAttempt } from '@/lib/platform/throttle';
import { Refusal } from '@/lib/shared/errors';
import { isSameMailbox } from '@/lib/users/addresses';
import type { User } from '@/lib/users/schema';
import { changeUser } from '@/lib/users/server/accounts';
import type { Profile, ProfileChanges } from '../schema';
import { queueConfirmationLink } from './confirmation';

// Each one sends mail, to addresses that may be anybody's.
const SENSITIVE_CHANGES = { name: 'sensitive-changes', limit: 10, seconds: 60 * 60 };

export async function profileOf({
  _id,
  username,
  email,
  emailConfirmed,
  language,
  notices,
  pushes,
}: User): Promise<Profile> {
  return {
    _id,
    username,
    email,
    emailConfirmed,
    language,
    notices,
    pushes,
    favorites: await favoriteIdsOf(_id),
  };
}

async function tellOfChange(
  before: User,
  after: User,
  hasNewPassword: boolean,
  session: ClientSession,
): Promise<void> {
  if (isSameMailbox(before.email, after.email))
    return queueMail(changeMail(before, 'password'), session);
  await queueMail(changeMail(before, hasNewPassword ? 'both' : 'email'), session);
  await queueConfirmationLink(after, session);
}

export async function updateProfile(
  member: Member,
  { currentPassword, ...changes }: ProfileChanges,
  address: string,
): Promise<Profile> {
  if (Object.keys(changes).length === 0)
    throw new Refusal('VALIDATION_ERROR', 'account.errors.noChanges');
  const isSensitive =
    !!changes.password || !isSameMailbox(changes.email ?? member.email, member.email);
  if (isSensitive) {
    await requireRecentProof(member, currentPassword, address);
    await countAttempt(SENSITIVE_CHANGES, member._id);
  }

  const user = await inTransaction(async (session) => {
    if (isSensitive) await cancelResetLinks(member._id, session);
    if (changes.password) await endLoginsOf(member._id, { except: member.loginId, session });
    const changed = await changeUser(member._id, changes, session);
    if (isSensitive) await tellOfChange(member, changed, !!changes.password, session);
    return changed;
  });
  if (user.username !== member.username) await publicContentChanged();
  return profileOf(user);
}
