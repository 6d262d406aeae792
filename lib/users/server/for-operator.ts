import type { ClientSession } from 'mongoose';
import { countByWeek, type Weekly } from '@/lib/platform/weekly';
import { containing } from '@/lib/platform/containing';
import { pageOfNewest } from '@/lib/platform/page-of';
import type { Paged, Paging } from '@/lib/shared/paging';
import type { Shop } from '../shop';
import { emailKeyOf, usernameKeyOf } from './keys';
import { Users } from './model';
import { findUserByName, toAccount, type Account } from './queries';

/** By any part of the name or address, the newest first. A member of just that name leads. */
export async function searchMembers(typed: string, limit: number): Promise<Account[]> {
  const nameKey = usernameKeyOf(typed);
  const emailKey = typed.includes('@') ? emailKeyOf(typed) : nameKey;
  const matching = {
    usernameKey: { $ne: nameKey },
    $or: [{ usernameKey: containing(nameKey) }, { emailKey: containing(emailKey) }],
  };
  const [named, others] = await Promise.all([
    findUserByName(typed),
    Users.find(matching).sort({ _id: -1 }).limit(limit).lean(),
  ]);
  return [...(named ? [named] : []), ...others.map(toAccount)].slice(0, limit);
}

export async function newestMembers(paging: Paging): Promise<Paged<Account>> {
  const { results, ...pages } = await pageOfNewest(Users, paging);
  return { results: results.map(toAccount), ...pages };
}

export async function setShopRemoved(
  userId: string,
  { shop, removed }: { shop: Shop; removed: boolean },
  session: ClientSession,
): Promise<void> {
  const moved = removed
    ? { shop: null, removedShop: shop }
    : { shop, $unset: { removedShop: true } };
  await Users.updateOne({ _id: userId }, moved, { session });
}

export function membersByWeek(bounds: Date[]): Promise<Weekly> {
  return countByWeek(Users, 'createdAt', bounds);
}

export async function suspendedIds(): Promise<string[]> {
  return (await Users.distinct('_id', { suspended: true })).map(String);
}
