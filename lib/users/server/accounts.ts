import { randomBytes } from 'node:crypto';
import type { ClientSession } from 'mongoose';
import { duplicatedField, inTransaction } from '@/lib/platform/database';
import { invalidField, loginRequired, Refusal } from '@/lib/shared/errors';
import type { Locale } from '@/lib/shared/locales';
import { isDeliverable, isSameMailbox } from '@/lib/shared/addresses';
import type { Registration, User, UserChanges } from '../schema';
import { changedShop } from '../shop';
import { emailKeyOf, readableAddress, usernameKeyOf } from './keys';
import { toUser, Users, type StoredUser } from './model';
import { contactEnded } from './contact-ended';
import { hashPassword } from './passwords';
import { toAccount, type Account } from './queries';

function taken(field: 'email' | 'username'): Refusal {
  const key = `users.errors.${field}Taken` as const;
  return new Refusal('CONFLICT', key, { fields: [{ field, key }] });
}

function refuseDuplicate(error: unknown): never {
  const index = duplicatedField(error);
  throw index ? taken(index === 'emailKey' ? 'email' : 'username') : error;
}

function keyForNewAddress(email: string): string {
  if (!isDeliverable(email)) throw invalidField('email', 'users.errors.emailInvalid');
  return emailKeyOf(email);
}

export type NewUser = Pick<StoredUser, 'username' | 'email' | 'language'> &
  Partial<Pick<StoredUser, 'passwordHash' | 'emailConfirmed' | 'mustConfirm' | 'origin'>>;

/** Asks nothing of the rule on joining. A newcomer goes through `admit`. */
export async function createUser(fields: NewUser, session?: ClientSession): Promise<Account> {
  const { username, email } = fields;
  const user = new Users({
    ...fields,
    usernameKey: usernameKeyOf(username),
    email: readableAddress(email),
    emailKey: keyForNewAddress(email),
  });
  await user.save({ session }).catch(refuseDuplicate);
  return toAccount(user.toObject());
}

/** For the demo and for tests, whose members join whatever the rule. */
export async function register(
  { username, email, password }: Registration,
  language: Locale,
  origin?: StoredUser['origin'],
): Promise<User> {
  const passwordHash = await hashPassword(password);
  const { suspended, createdAt, ...user } = await createUser({
    username,
    email,
    passwordHash,
    language,
    origin,
  });
  return user;
}

/** As dotted paths, so that the switches that were not sent stay as they are. */
function eachOf(field: string, switches: UserChanges['notices'] = {}): object {
  return Object.fromEntries(Object.entries(switches).map(([kind, on]) => [`${field}.${kind}`, on]));
}

export async function changeUser(
  userId: string,
  { username, email, password, notices, pushes, shop, ...plain }: UserChanges,
  session?: ClientSession,
): Promise<User> {
  const current = await Users.findById(userId, null, { session }).lean().orFail(loginRequired);
  if (shop && !(plain.trader ?? current.trader))
    throw invalidField('shop', 'shops.errors.businessOnly');
  const changed = await Users.findByIdAndUpdate(
    userId,
    {
      ...(username && { username, usernameKey: usernameKeyOf(username) }),
      ...(email && { email: readableAddress(email) }),
      ...(email &&
        !isSameMailbox(email, current.email) && {
          emailKey: keyForNewAddress(email),
          emailConfirmed: false,
        }),
      ...(password && { passwordHash: await hashPassword(password) }),
      ...plain,
      ...(shop !== undefined && {
        shop: shop && changedShop(current.shop, shop),
        $unset: { removedShop: true },
      }),
      ...eachOf('notices', notices),
      ...eachOf('pushes', pushes),
    },
    { session, returnDocument: 'after' },
  )
    .lean()
    .orFail(loginRequired)
    .catch(refuseDuplicate);
  return toUser(changed);
}

/** Confirms the address only if it is still the member's. */
export async function confirmEmail(
  userId: string,
  email: string,
  session?: ClientSession,
): Promise<boolean> {
  const confirmed = { emailConfirmed: true, $unset: { mustConfirm: true } };
  const result = await Users.updateOne({ _id: userId, email }, confirmed, { session });
  return result.matchedCount > 0;
}

/** Once anyone may join, nobody has to prove an address. */
export async function waiveConfirmations(session: ClientSession): Promise<void> {
  await Users.updateMany({ mustConfirm: true }, { $unset: { mustConfirm: true } }, { session });
}

/** False if they had no need to confirm. */
export async function waiveConfirmation(userId: string, session: ClientSession): Promise<boolean> {
  const waived = { $unset: { mustConfirm: true } };
  return !!(await Users.findOneAndUpdate({ _id: userId, mustConfirm: true }, waived, { session }));
}

/** A suspended one is left, or they could register again. */
export async function idsUnconfirmedSince(moment: Date): Promise<string[]> {
  const waiting = { mustConfirm: true, suspended: false, createdAt: { $lt: moment } } as const;
  return (await Users.distinct('_id', waiting)).map(String);
}

export async function setSuspended(
  userId: string,
  suspended: boolean,
  session?: ClientSession,
): Promise<void> {
  if (!session) return inTransaction((own) => setSuspended(userId, suspended, own));
  await Users.updateOne({ _id: userId }, { suspended }, { session });
  if (suspended) await contactEnded.run({ reason: 'suspended', userId }, session);
}

/** Makes the transaction fail unless the member exists, unsuspended, when it commits. */
export async function lockActiveUser(
  userId: string,
  session: ClientSession,
): Promise<Pick<StoredUser, 'away' | 'delivery'>> {
  return Users.findOneAndUpdate(
    { _id: userId, suspended: false },
    { $inc: { writes: 1 } },
    { session, projection: { away: 1, delivery: 1 } },
  )
    .lean()
    .orFail(loginRequired);
}

/** Reads a member, suspended or not, so that a change to them before the commit is a conflict. */
export async function lockUser(userId: string, session: ClientSession): Promise<Account | null> {
  const held = await Users.findByIdAndUpdate(userId, { $inc: { writes: 1 } }, { session }).lean();
  return held && toAccount(held);
}

export async function removeUser(userId: string, session: ClientSession): Promise<void> {
  await contactEnded.run({ reason: 'account-deleted', userId }, session);
  await Users.deleteOne({ _id: userId }, { session });
}

export async function hasAnyMember(): Promise<boolean> {
  return (await Users.exists({})) !== null;
}

export async function hasRealMembers(): Promise<boolean> {
  return (await Users.exists({ origin: { $exists: false } })) !== null;
}

/** Owners for a synthetic catalogue. They have no password. Returns their ids. */
export async function createSeedMembers(count: number): Promise<string[]> {
  const batch = randomBytes(2).toString('hex');
  const created = await Users.insertMany(
    Array.from({ length: count }, (_, index) => {
      const username = `seller-${batch}-${index + 1}`;
      const email = `${username}@example.invalid`;
      return {
        username,
        usernameKey: username,
        email,
        emailKey: email,
        language: 'en',
        origin: 'seed',
      };
    }),
  );
  return created.map(({ _id }) => _id.toString());
}
