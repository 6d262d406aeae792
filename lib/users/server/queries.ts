import type { ClientSession, PipelineStage, QueryFilter } from 'mongoose';
import { Refusal } from '@/lib/shared/errors';
import type { User } from '../schema';
import { emailKeyOf, usernameKeyOf } from './keys';
import { toUser, Users, type StoredUser } from './model';

export interface Account extends User {
  suspended: boolean;
  removedShop?: StoredUser['removedShop'];
  createdAt: Date;
}

/** What `joinUsers` adds to each document. */
export interface WithUsers {
  users: StoredUser[];
}

/** A `$lookup` of the users that a field names, which saves hot paths a round trip. */
export function joinUsers(localField: string): PipelineStage.Lookup {
  return { $lookup: { from: Users.collection.name, localField, foreignField: '_id', as: 'users' } };
}

export function toAccount(stored: StoredUser): Account {
  const { suspended, createdAt, removedShop } = stored;
  return { ...toUser(stored), ...(removedShop && { removedShop }), suspended, createdAt };
}

async function findOne(
  filter: QueryFilter<StoredUser>,
  session?: ClientSession,
): Promise<Account | null> {
  const stored = await Users.findOne(filter, null, { session }).lean();
  return stored && toAccount(stored);
}

export function findUser(userId: string): Promise<Account | null> {
  return findOne({ _id: userId });
}

export async function findUsers(userIds: string[]): Promise<Account[]> {
  return (await Users.find({ _id: { $in: userIds } }).lean()).map(toAccount);
}

export async function confirmedAmong(userIds: string[]): Promise<Set<string>> {
  if (userIds.length === 0) return new Set();
  const filter = { _id: { $in: [...new Set(userIds)] }, emailConfirmed: true };
  return new Set((await Users.distinct('_id', filter)).map(String));
}

export function findUserByName(username: string): Promise<Account | null> {
  return findOne({ usernameKey: usernameKeyOf(username) });
}

export const memberUnknown = (): Refusal => new Refusal('NOT_FOUND', 'safety.errors.memberUnknown');

export async function requireUserByName(username: string): Promise<Account> {
  const user = await findUserByName(username);
  if (!user) throw memberUnknown();
  return user;
}

export function findUserByEmail(email: string, session?: ClientSession): Promise<Account | null> {
  return findOne({ emailKey: emailKeyOf(email) }, session);
}

/** What an advert says of its owner. */
export type OwnerSummary = Pick<StoredUser, 'username' | 'trader' | 'delivery'>;

/** By id. Deleted members are missing from the map. */
export async function ownerSummariesOf(userIds: string[]): Promise<Map<string, OwnerSummary>> {
  if (userIds.length === 0) return new Map();
  const ids = { _id: { $in: [...new Set(userIds)] } };
  const users = await Users.find(ids, { username: 1, trader: 1, delivery: 1 }).lean();
  return new Map(users.map((user) => [user._id.toString(), user]));
}

export async function usernamesOf(userIds: string[]): Promise<Map<string, string>> {
  return new Map(
    [...(await ownerSummariesOf(userIds))].map(([id, { username }]) => [id, username]),
  );
}

/** A batch of members' ids, in order, without seeded members. */
export async function memberIdsAfter(after: string | undefined, limit: number): Promise<string[]> {
  const filter = { origin: { $ne: 'seed' as const }, ...(after && { _id: { $gt: after } }) };
  const users = await Users.find(filter, { _id: 1 }).sort({ _id: 1 }).limit(limit).lean();
  return users.map(({ _id }) => _id.toString());
}

export type Seller = Pick<User, '_id' | 'username' | 'away' | 'sale' | 'delivery' | 'shop'>;

/** A member whom others may see. Null for one who is suspended or has yet to confirm, as for a deleted one. */
export async function findSeller(username: string): Promise<Seller | null> {
  const account = await findUserByName(username);
  if (!account || account.suspended || account.mustConfirm) return null;
  const { _id, away, sale, delivery, shop } = account;
  return { _id, username: account.username, away, sale, delivery, shop };
}
