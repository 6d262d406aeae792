import { listBlocked } from '@/lib/safety/server/blocks';
import { findUserByName } from '@/lib/users/server/queries';

/** The ids of the members whom this one has blocked. */
export async function blockedBy(userId: string): Promise<Set<string>> {
  const blocked = await listBlocked(userId);
  const members = await Promise.all(blocked.map(({ username }) => findUserByName(username)));
  return new Set(members.flatMap((member) => member?._id ?? []));
}
