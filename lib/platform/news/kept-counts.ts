import { LRUCache } from 'lru-cache';
import type { Counts } from '@/lib/shared/counts';
import { singleton } from '../singleton';

// For what changes with no news: a message that expires, or news that a killed process never sent.
const MAX_AGE_MS = 60_000;

const kept = singleton('keptCounts', () => ({
  isHearingNews: false,
  byMember: new LRUCache<string, Promise<Counts>>({ max: 20_000, ttl: MAX_AGE_MS }),
}));

/** A member's counts, read again only after news for them. A process that hears none keeps none. */
export function keptCounts(userId: string, read: () => Promise<Counts>): Promise<Counts> {
  const known = kept.byMember.get(userId);
  if (known) return known;
  const counts = read();
  // The promise is what is kept, so news that arrives during the read discards its result too.
  if (kept.isHearingNews) kept.byMember.set(userId, counts);
  counts.catch(() => kept.byMember.delete(userId));
  return counts;
}

export function forgetCounts(userIds: string[]): void {
  for (const userId of userIds) kept.byMember.delete(userId);
}

export function startKeepingCounts(): void {
  kept.isHearingNews = true;
}

export function stopKeepingCounts(): void {
  kept.isHearingNews = false;
  kept.byMember.clear();
}
