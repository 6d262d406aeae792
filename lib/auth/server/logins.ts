import type { ClientSession } from 'mongoose';
import { afterCommit } from '@/lib/platform/database';
import { hashToken, randomToken } from '@/lib/platform/secret';
import type { User } from '@/lib/users/schema';
import { joinUsers, toAccount, type WithUsers } from '@/lib/users/server/queries';
import { announceEndedLogins } from './ended-logins';
import { Logins } from './model';
import { LOGIN_SECONDS, openLoginKey, tokenOf, type TokenCarriers } from './tokens';

/** A user who is logged in, with the login they are using. */
export interface Member extends User {
  loginId: string;
  loggedInAt: Date;
}

/** Stores a login and returns its key, which only ever leaves the server sealed in a token. */
export async function startLogin(userId: string, session?: ClientSession): Promise<string> {
  const loginKey = randomToken();
  const expiresAt = new Date(Date.now() + LOGIN_SECONDS * 1000);
  await Logins.create([{ _id: hashToken(loginKey), userId, expiresAt }], { session });
  return loginKey;
}

export async function memberOfLogin(loginId: string): Promise<Member | null> {
  const [login] = await Logins.aggregate<{ createdAt: Date } & WithUsers>([
    { $match: { _id: loginId, expiresAt: { $gt: new Date() } } },
    joinUsers('userId'),
  ]);
  const account = login?.users[0];
  if (!account || account.suspended) return null;
  const { suspended, createdAt, ...user } = toAccount(account);
  return { ...user, loginId, loggedInAt: login.createdAt };
}

/** The one reader of tokens, for pages, calls and sockets. */
export async function authenticate(carriers: TokenCarriers): Promise<Member | null> {
  const token = tokenOf(carriers);
  const loginKey = token && (await openLoginKey(token));
  return loginKey ? memberOfLogin(hashToken(loginKey)) : null;
}

export async function endLogin(loginId: string): Promise<void> {
  const login = await Logins.findByIdAndDelete(loginId).lean();
  if (login) announceEndedLogins(login.userId.toString());
}

export async function endLoginsOf(
  userId: string,
  { except, session }: { except?: string; session?: ClientSession } = {},
): Promise<void> {
  const filter = { userId, ...(except && { _id: { $ne: except } }) };
  const { deletedCount } = await Logins.deleteMany(filter, { session });
  if (deletedCount === 0) return;
  if (session) afterCommit(session, () => announceEndedLogins(userId));
  else announceEndedLogins(userId);
}
