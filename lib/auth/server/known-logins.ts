import { LRUCache } from 'lru-cache';
import { changesHeardOf, freshnessOf, holdsLease } from '@/lib/platform/revision';
import { hashToken } from '@/lib/platform/secret';
import { memberOfLogin } from './logins';
import { LOGIN_SECONDS, openLoginKey, tokenOf, type TokenCarriers } from './tokens';

const MOST_KEPT = 20_000;
// For a login whose end went untold, because its process was killed at that moment.
const MAX_AGE_MS = 60_000;

/** Opening a token costs as much as a query, and what it holds never changes. */
const loginIds = new LRUCache<string, string>({ max: MOST_KEPT });
const logins = new LRUCache<string, { memberId: string; endsAt: number; isFresh: () => boolean }>({
  max: MOST_KEPT,
  ttl: MAX_AGE_MS,
});

async function memberIdOfLogin(loginId: string): Promise<string | undefined> {
  const known = holdsLease() ? logins.get(loginId) : undefined;
  if (known?.isFresh() && known.endsAt > Date.now()) return known.memberId;

  const since = changesHeardOf();
  const member = await memberOfLogin(loginId);
  if (!member) return undefined;
  logins.set(loginId, {
    memberId: member._id,
    endsAt: member.loggedInAt.getTime() + LOGIN_SECONDS * 1000,
    isFresh: freshnessOf([`logins:${loginId}`, `logins:${member._id}`], since),
  });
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
