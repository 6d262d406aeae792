import { LRUCache } from 'lru-cache';
import { hashToken } from '@/lib/platform/secret';
import { changeCount, createCache } from '@/lib/platform/signals/cache';
import { loginsSubject, MAX_LOGIN_LAG_MS } from './ended-logins';
import { memberOfLogin } from './logins';
import { LOGIN_SECONDS, openLoginKey, tokenOf, type TokenCarriers } from './tokens';

const MOST_KEPT = 20_000;

/** Opening a token costs as much as a query, and what it holds never changes. */
const loginIds = new LRUCache<string, string>({ max: MOST_KEPT });
const logins = createCache<{ memberId: string; endsAt: number }>({
  maxSize: MOST_KEPT,
  maxLagMs: MAX_LOGIN_LAG_MS,
});

async function memberIdOfLogin(loginId: string): Promise<string | undefined> {
  const known = logins.get(loginId);
  if (known && known.endsAt > Date.now()) return known.memberId;

  const since = changeCount();
  const member = await memberOfLogin(loginId);
  if (!member) return undefined;
  const endsAt = member.loggedInAt.getTime() + LOGIN_SECONDS * 1000;
  const subjects = [loginsSubject(member._id)];
  logins.set(loginId, { memberId: member._id, endsAt }, { subjects, since });
  return member._id;
}

async function openToken(token: string): Promise<string | undefined> {
  const loginKey = await openLoginKey(token);
  if (loginKey) loginIds.set(token, hashToken(loginKey));
  return loginIds.get(token);
}

/** Who is logged in, for the busiest reads: a login seen lately needs no query. */
export async function memberIdOf(carriers: TokenCarriers): Promise<string | undefined> {
  const token = tokenOf(carriers);
  const loginId = token && (loginIds.get(token) ?? (await openToken(token)));
  return loginId ? memberIdOfLogin(loginId) : undefined;
}

/** Runs for every socket event. */
export async function hasEnded(loginId: string): Promise<boolean> {
  return !(await memberIdOfLogin(loginId));
}
