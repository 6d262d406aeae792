import { createCache } from '@/lib/platform/signals/cache';
import { changeCount } from '@/lib/platform/signals/changes';
import { memberSubject } from '@/lib/platform/signals/tell-members';
import type { Counts } from '@/lib/shared/counts';
import { features } from './features';

const cache = createCache<Promise<Counts>>({ maxSize: 20_000 });

async function readCounts(userId: string): Promise<Counts> {
  const parts = await Promise.all(features.flatMap(({ counts }) => counts?.(userId) ?? []));
  return parts.reduce<Counts>((all, part) => ({ ...all, ...part }), { unreadChats: [] });
}

/** The answer to the header's poll, which is kept until the member is told something. */
export function countsOf(userId: string): Promise<Counts> {
  const known = cache.get(userId);
  if (known) return known;
  const counts = readCounts(userId);
  cache.set(userId, counts, { subjects: [memberSubject(userId)], since: changeCount() });
  counts.catch(() => cache.delete(userId));
  return counts;
}
