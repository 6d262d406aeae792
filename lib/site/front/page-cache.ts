import { LRUCache } from 'lru-cache';
import { MEGABYTE, memoryBudget } from '@/lib/platform/memory';
import type { SharedCopy } from '@/lib/platform/shared-copies';
import { createCache } from '@/lib/platform/signals/cache';
import { changeCount, hasChanged } from '@/lib/platform/signals/changes';
import { ANY_PAGE } from '@/lib/platform/signals/outdate-pages';
import type { Answer } from './answer';
import { hasThrown } from './next-formats';
import { LIMITS, type Caller, type Queue } from './queue';

export interface SharedPage extends Pick<SharedCopy, 'subjects' | 'exceptions'> {
  answer: Answer;
}

type Render = () => Promise<SharedPage>;

export type PageCache = (key: string, caller: Caller, render: Render) => Promise<SharedPage>;

interface Options {
  maxBytes?: number;
  onLookup?: (result: 'hit' | 'miss') => void;
}

/** Keeps each page until what it depends on changes, and renders once for all who miss together. */
export function createPageCache(
  queue: Queue,
  { maxBytes = memoryBudget().pageCacheMb * MEGABYTE, onLookup }: Options = {},
): PageCache {
  const cache = createCache<SharedPage>({
    maxSize: maxBytes,
    // Leaves room for the headers and the compressed copy.
    sizeOf: ({ answer }, key) => Math.ceil(answer.body.length * 1.25) + key.length * 2 + 4096,
  });
  const underWay = new LRUCache<string, { since: number; page: Promise<SharedPage> }>({
    max: 100,
    ttl: LIMITS.workMs,
  });

  /** A render that began before a write may have read what was there before. */
  function join(key: string): Promise<SharedPage> | undefined {
    const render = underWay.get(key);
    return render && !hasChanged([ANY_PAGE], render.since) ? render.page : undefined;
  }

  async function renderAndKeep(key: string, render: Render): Promise<SharedPage> {
    const [since, rendering] = [changeCount(), render()];
    underWay.set(key, { since, page: rendering });
    const page = await rendering.finally(
      () => underWay.get(key)?.page === rendering && underWay.delete(key),
    );
    const { status, body } = page.answer;
    if (status === 200 && !hasThrown(body))
      cache.set(key, page, { subjects: [...page.subjects], since });
    return page;
  }

  return async (key, caller, render) => {
    const page = cache.get(key);
    onLookup?.(page ? 'hit' : 'miss');
    // By the caller's turn, another may have rendered it.
    const serialized: Render = async () =>
      cache.get(key) ?? join(key) ?? renderAndKeep(key, render);
    return page ?? join(key) ?? queue(caller, serialized);
  };
}
