import { requireRecentProof } from '@/lib/auth/server/log-in';
import { endLoginsOf, type Member } from '@/lib/auth/server/logins';
import { cancelResetLinks } from '@/lib/auth/server/password-reset';
import { favoriteIdsOf } from '@/lib/favorites/server/queries';
import { inTransaction } from '@/lib/platform/database';
import { publicContentChanged } from '@/lib/platform/revision';
import { Refusal } from '@/lib/shared/errors';
import type { User } from '@/lib/users/schema';
import { changeUser } from '@/lib/users/server/accounts';
import type { Profile, ProfileChanges } from '../schema';

export async function profileOf({
  _id,
  username,
  email,
  emailConfirmed,
  language,
  notices,
}: User): Promise<Profile> {
  return {
    _id,
    username,
    email,
    emailConfirmed,
    language,
    notices,
    favorites: await favoriteIdsOf(_id),
  };
}

export async function updateProfile(
  member: Member,
  { currentPassword, ...changes }: ProfileChanges,
  address: string,
): Promise<Profile> {
  if (Object.keys(changes).length === 0)
    throw new Refusal('VALIDATION_ERROR', 'account.errors.noChanges');
  const isSensitive = !!changes.password || (changes.email ?? member.email) !== member.email;
  if (isSensitive) await requireRecentProof(member, currentPassword, address);

  const user = await inTransaction(async (session) => {
    if (isSensitive) await cancelResetLinks(member._id, session);
    if (changes.password) await endLoginsOf(member._id, { except: member.loginId, session });
    return changeUser(member._id, changes, session);
  });
  if (user.username !== member.username) await publicContentChanged();
  return profileOf(user);
}
