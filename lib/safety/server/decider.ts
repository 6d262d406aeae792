import { AsyncLocalStorage } from 'node:async_hooks';
import { singleton } from '@/lib/platform/singleton';
import { findUserByEmail } from '@/lib/users/server/queries';

// Ambient, since decisions are taken by many paths, and none of them may lose the name.
const atWork = singleton('moderatorAtWork', () => new AsyncLocalStorage<string | undefined>());

/** Runs `work` as the doing of the moderator with that address, or with none as the operator's. */
export function decideAs<Result>(moderator: string | undefined, work: () => Result): Result {
  return atWork.run(moderator, work);
}

export function currentModerator(): string | undefined {
  return atWork.getStore();
}

/** The id of the member who has a moderator's address. Reports on them are for others to judge. */
export async function ownAccountOf(moderator?: string): Promise<string | undefined> {
  return moderator ? (await findUserByEmail(moderator))?._id : undefined;
}

/** A filter for the records that are not about the moderator's own account. */
export async function aboutOthersThan(moderator?: string): Promise<object> {
  const own = await ownAccountOf(moderator);
  return own ? { $nor: [{ 'subject.memberId': own }] } : {};
}
