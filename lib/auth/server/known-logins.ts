import { LRUCache } from 'lru-cache';
import { changesHeardOf, freshnessOf, holdsLease } from '@/lib/platform/revision';
import { authenticate } from './logins';
import { LOGIN_SECONDS, tokenOf, type TokenCarriers } from './tokens';

// For a login whose end went untold, because its process was killed at that moment.
const MAX_AGE_MS = 60_000;

const byToken = new LRUCache<string, { memberId: string; endsAt: number; isFresh: () => boolean }>({
  max: 20_000,
  ttl: MAX_AGE_MS,
});

async function lookUp(token: string): Promise<string | undefined> {
  const since = changesHeardOf();
  const member = await authenticate({ authorization: `Bearer ${token}` });
  if (!member) return undefined;
  byToken.set(token, {
    memberId: member._id,
    endsAt: member.loggedInAt.getTime() + LOGIN_SECONDS * 1000,
    isFresh: freshnessOf([`logins:${member.loginId}`, `logins:${member._id}`], since),
  });
  return member._id;
}

/** Who is logged in, for the busiest reads: a login seen lately needs no query, and no promise. */
export function memberIdOf(
  carriers: TokenCarriers,
): string | undefined | Promise<string | undefined> {
  const token = tokenOf(carriers);
  if (!token) return undefined;
  const login = holdsLease() ? byToken.get(token) : undefined;
  return login?.isFresh() && login.endsAt > Date.now() ? login.memberId : lookUp(token);
}
