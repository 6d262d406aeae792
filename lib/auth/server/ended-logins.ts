import { setTimeout as sleep } from 'node:timers/promises';
import { EVERYTHING, flushSignals, publish, subscribe } from '@/lib/platform/signals/signals';
import { Logins } from './model';

/** A process trusts the logins that it remembers only while its signals lag less than this. */
export const MAX_LOGIN_LAG_MS = 500;

const PREFIX = 'logins:';

export const loginsSubject = (userId: string): string => PREFIX + userId;

/** Resolves once every process has either heard, or stopped trusting the logins it remembers. */
export async function announceEndedLogins(userId: string): Promise<void> {
  publish([loginsSubject(userId)]);
  await flushSignals();
  await sleep(MAX_LOGIN_LAG_MS);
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
