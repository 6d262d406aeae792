import { EVERYTHING, publish, subscribe } from '@/lib/platform/signals/signals';
import { Logins } from './model';

const PREFIX = 'logins:';

/** For open sockets. Requests need no signal, because each of them reads its login. */
export function announceEndedLogins(userId: string): void {
  publish([PREFIX + userId]);
}

/** `listener` gets the member, or nothing if anyone's logins may have ended. Returns how to stop. */
export function onLoginsEnded(listener: (userId?: string) => void): () => void {
  return subscribe(({ subjects: [subject] }) => {
    if (subject === EVERYTHING) listener();
    else if (subject?.startsWith(PREFIX)) listener(subject.slice(PREFIX.length));
  });
}

export async function endedAmong(loginIds: string[]): Promise<string[]> {
  if (loginIds.length === 0) return [];
  const filter = { _id: { $in: loginIds }, expiresAt: { $gt: new Date() } };
  const live = new Set(await Logins.distinct('_id', filter));
  return loginIds.filter((loginId) => !live.has(loginId));
}
