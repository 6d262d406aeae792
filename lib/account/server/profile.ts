import { isDeepStrictEqual } from 'node:util';
import type { ClientSession } from 'mongoose';
import { setAdvertsAway } from '@/lib/adverts/server/away';
import { queueDeliveryChange } from '@/lib/adverts/server/delivery';
import { changeMail } from '@/lib/auth/server/change-mail';
import { requireRecentProof } from '@/lib/auth/server/log-in';
import { endLoginsOf, type Member } from '@/lib/auth/server/logins';
import { cancelResetLinks } from '@/lib/auth/server/password-reset';
import { tellChatsOf } from '@/lib/chat/server/about-member';
import { favoriteIdsOf } from '@/lib/favorites/server/queries';
import { requireAdmittedAddress } from '@/lib/joining/server/admission';
import { setShopLogo } from '@/lib/photos/server/logo';
import { findPlace } from '@/lib/places/server/places';
import { inTransaction } from '@/lib/platform/database';
import { queueMail } from '@/lib/platform/mail/outbox';
import { outdatePages } from '@/lib/platform/signals/outdate-pages';
import { countAttempt } from '@/lib/platform/throttle';
import { confirmationRequired, invalidField, Refusal } from '@/lib/shared/errors';
import { isSameMailbox } from '@/lib/shared/addresses';
import type { User } from '@/lib/users/schema';
import { changeUser } from '@/lib/users/server/accounts';
import { profile, type Profile, type ProfileChanges } from '../schema';
import { queueConfirmationLink } from './confirmation';

// Each one sends mail, to addresses that may be anybody's.
const SENSITIVE_CHANGES = { name: 'sensitive-changes', limit: 10, seconds: 60 * 60 };

export async function profileOf(member: User): Promise<Profile> {
  // Parsing strips the login's fields from the member.
  return profile.parse({ ...member, favorites: await favoriteIdsOf(member._id) });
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
  if (member.mustConfirm && (changes.delivery ?? changes.shop ?? changes.sale))
    throw confirmationRequired();
  if (changes.placeId && !findPlace(changes.placeId))
    throw invalidField('placeId', 'adverts.errors.placeUnknown');
  if (changes.email && !isSameMailbox(changes.email, member.email))
    requireAdmittedAddress(member, changes.email);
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
    if (changed.away !== member.away) await setAdvertsAway(member._id, changed.away, session);
    if (changes.delivery !== undefined) await queueDeliveryChange(member._id, session);
    if (changes.shop !== undefined)
      await setShopLogo(member._id, changed.shop?.logoId ?? null, session);
    if (changed.username !== member.username) await tellChatsOf(member._id, session);
    if (isSensitive) await tellOfChange(member, changed, !!changes.password, session);
    return changed;
  });
  const onEachAdvert = ({ username, trader, delivery }: User) => [username, trader, delivery];
  if (!isDeepStrictEqual(onEachAdvert(user), onEachAdvert(member))) await outdatePages();
  else if ([changes.sale, changes.away, changes.shop].some((sent) => sent !== undefined))
    await outdatePages(`seller:${user._id}`);
  return profileOf(user);
}
