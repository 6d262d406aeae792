import { keptCounts } from '@/lib/platform/news/kept-counts';
import type { Counts } from '@/lib/shared/counts';
import { features } from './features';

/** The answer to the header's poll, with every feature's part. */
export function countsOf(userId: string): Promise<Counts> {
  return keptCounts(userId, async () => {
    const parts = await Promise.all(features.flatMap(({ counts }) => counts?.(userId) ?? []));
    return parts.reduce<Counts>((all, part) => ({ ...all, ...part }), { unreadChats: [] });
  });
}
