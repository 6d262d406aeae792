import type { ClientSession, QueryFilter } from 'mongoose';
import { afterCommit, inTransaction } from '@/lib/platform/database';
import { hashToken, randomToken } from '@/lib/platform/secret';
import { loginRequired } from '@/lib/shared/errors';
import type { User } from '@/lib/users/schema';
import { joinUsers, toAccount, type WithUsers } from '@/lib/users/server/queries';
import { announceEndedLogins } from './ended-logins';
import { Logins, type StoredLogin } from './model';
import { LOGIN_SECONDS, openLoginKey, tokenOf, type TokenCarriers } from './tokens';

/** A user who is logged in, with the login they are using. */
export interface Member extends User {
  loginId: string;
  loggedInAt: Date;
  /** Who holds the login, when that is a helper of this account. */
  helper?: { _id: string; username: string; loginId: string };
  /** The shop that this login of a helper's own last switched to. */
  lastShopId?: string;
}

/** Stores a login and returns its key, which only ever leaves the server sealed in a token. */
export async function startLogin(
  userId: string,
  session?: ClientSession,
  provedAt?: Date,
): Promise<string> {
  const loginKey = randomToken();
  const expiresAt = new Date(Date.now() + LOGIN_SECONDS * 1000);
  await Logins.create([{ _id: hashToken(loginKey), userId, expiresAt, provedAt }], { session });
  return loginKey;
}

/** Makes a login as recent as the provider's check. */
export async function renewProof(loginId: string, provedAt: Date): Promise<void> {
  await Logins.updateOne({ _id: loginId }, { provedAt });
}

/** A login of the shop for a helper. It expires with their own. */
export async function startHelperLogin(
  shopId: string,
  { _id: helperId, loginId: parentId }: Member,
  session: ClientSession,
): Promise<string> {
  const { expiresAt } = await Logins.findByIdAndUpdate(
    parentId,
    { lastShopId: shopId },
    { session },
  )
    .lean()
    .orFail(loginRequired);
  const loginKey = randomToken();
  const login = { _id: hashToken(loginKey), userId: shopId, helperId, parentId, expiresAt };
  await Logins.create([login], { session });
  return loginKey;
}

export async function memberOfLogin(loginId: string): Promise<Member | null> {
  const [login] = await Logins.aggregate<StoredLogin & WithUsers>([
    { $match: { _id: loginId, expiresAt: { $gt: new Date() } } },
    joinUsers('userId'),
  ]);
  const account = login?.users[0];
  if (!account || account.suspended) return null;
  const { suspended, createdAt, ...user } = toAccount(account);
  const member = { ...user, loginId, loggedInAt: login.provedAt ?? login.createdAt };
  if (login.lastShopId) return { ...member, lastShopId: login.lastShopId.toString() };
  if (!login.parentId) return member;
  const own = await memberOfLogin(login.parentId);
  return (
    own && { ...member, helper: { _id: own._id, username: own.username, loginId: own.loginId } }
  );
}

/** The one reader of tokens. It also answers a newcomer who has yet to confirm their address. */
export async function holderOf(carriers: TokenCarriers): Promise<Member | null> {
  const token = tokenOf(carriers);
  const loginKey = token && (await openLoginKey(token));
  return loginKey ? memberOfLogin(hashToken(loginKey)) : null;
}

/** A newcomer who has yet to confirm their address has only a visitor's rights. */
export function asMember(holder: Member | null): Member | null {
  return holder?.mustConfirm ? null : holder;
}

/** Ends those that match, and the shops' logins that helpers made from them. */
async function endLogins(which: QueryFilter<StoredLogin>, session?: ClientSession): Promise<void> {
  const ended = await Logins.find(which, { userId: 1 }, { session }).lean();
  if (ended.length === 0) return;
  await Logins.deleteMany(which, { session });
  await endLogins({ parentId: { $in: ended.map(({ _id }) => _id) } }, session);
  const userIds = new Set(ended.map(({ userId }) => userId.toString()));
  afterCommit(session, () => userIds.forEach((userId) => announceEndedLogins(userId)));
}

/** In a transaction, so that a helper's socket and pushes cannot outlast their own login. */
export function endLogin(loginId: string): Promise<void> {
  return inTransaction((session) => endLogins({ _id: loginId }, session));
}

export function endLoginsOf(
  userId: string,
  { except, session }: { except?: string; session?: ClientSession } = {},
): Promise<void> {
  return endLogins({ userId, ...(except && { _id: { $ne: except } }) }, session);
}

export async function endHelperLogins(
  shopId: string,
  helperId: string,
  session: ClientSession,
): Promise<void> {
  await endLogins({ userId: shopId, helperId }, session);
  const own = { userId: helperId, lastShopId: shopId };
  await Logins.updateMany(own, { $unset: { lastShopId: true } }, { session });
}
