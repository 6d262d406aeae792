import { LRUCache } from 'lru-cache';
import { changesHeardOf, freshnessOf } from '@/lib/platform/revision';
import type { SharedCopy } from '@/lib/platform/shared-copies';
import type { Answer } from './answer';
import { hasThrown } from './next-formats';

const MAX_BYTES = 48 * 1024 * 1024;
// For side matter, and for what changes with no write, such as "5 minutes ago".
const MAX_AGE_MS = 60_000;

export interface SharedPage extends Pick<SharedCopy, 'subjects' | 'exceptions'> {
  answer: Answer;
}

export interface PageCache {
  get(key: string): SharedPage | undefined;
  getOrRender(key: string, render: () => Promise<SharedPage>): SharedPage | Promise<SharedPage>;
}

/** Keeps each page until what it depends on changes, and renders once for all who miss together. */
export function createPageCache(maxBytes = MAX_BYTES): PageCache {
  const kept = new LRUCache<string, { page: SharedPage; isFresh: () => boolean }>({
    maxSize: maxBytes,
    maxEntrySize: Math.floor(maxBytes / 3),
    ttl: MAX_AGE_MS,
    // Leaves room for the headers and the compressed copies.
    sizeCalculation: ({ page }, key) =>
      Math.ceil(page.answer.body.length * 1.5) + key.length * 2 + 4096,
  });
  const rendering = new Map<string, { page: Promise<SharedPage>; since: number }>();

  async function fill(key: string, render: () => Promise<SharedPage>): Promise<SharedPage> {
    const since = changesHeardOf();
    try {
      const page = await render();
      const { status, body } = page.answer;
      const isFresh = freshnessOf(page.subjects, since);
      if (status === 200 && isFresh() && !hasThrown(body)) kept.set(key, { page, isFresh });
      return page;
    } finally {
      if (rendering.get(key)?.since === since) rendering.delete(key);
    }
  }

  function get(key: string): SharedPage | undefined {
    const entry = kept.get(key);
    return entry?.isFresh() ? entry.page : undefined;
  }

  return {
    get,
    getOrRender(key, render) {
      const since = changesHeardOf();
      const underWay = rendering.get(key);
      // One that began before a change may have read what changed.
      const known = get(key) ?? (underWay?.since === since ? underWay.page : undefined);
      if (known) return known;
      const page = fill(key, render);
      rendering.set(key, { page, since });
      return page;
    },
  };
}
