import { countByWeek, type Weekly } from '@/lib/platform/weekly';
import { containing } from '@/lib/platform/containing';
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

export function membersByWeek(bounds: Date[]): Promise<Weekly> {
  return countByWeek(Users, 'createdAt', bounds);
}
