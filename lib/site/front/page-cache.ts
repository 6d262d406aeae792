import { LRUCache } from 'lru-cache';
import { changesHeardOf } from '@/lib/platform/revision';
import type { Answer } from './answer';

const MAX_BYTES = 48 * 1024 * 1024;
// For what changes with no write, such as "5 minutes ago".
const MAX_AGE_MS = 60_000;
// The router's data has status 200 even when its render threw.
const THROWN = /:E\{\\?"digest/;

export interface PageCache {
  get(key: string): Answer | undefined;
  getOrRender(key: string, render: () => Promise<Answer>): Answer | Promise<Answer>;
}

function isWorthKeeping({ status, body }: Answer): boolean {
  return status === 200 && !THROWN.test(body.toString('latin1'));
}

/** Keeps pages until public content changes, and renders once for all who miss together. */
export function createPageCache(maxBytes = MAX_BYTES): PageCache {
  const pages = new LRUCache<string, Answer>({
    maxSize: maxBytes,
    maxEntrySize: Math.floor(maxBytes / 3),
    ttl: MAX_AGE_MS,
    // Leaves room for the headers and the compressed copies.
    sizeCalculation: ({ body }, key) => Math.ceil(body.length * 1.5) + key.length * 2 + 4096,
  });
  let rendering = new Map<string, Promise<Answer>>();
  let changes = changesHeardOf();

  async function fill(key: string, render: () => Promise<Answer>): Promise<Answer> {
    const began = { changes, rendering };
    try {
      const page = await render();
      if (began.changes === changesHeardOf() && isWorthKeeping(page)) pages.set(key, page);
      return page;
    } finally {
      began.rendering.delete(key);
    }
  }

  function get(key: string): Answer | undefined {
    if (changes !== changesHeardOf()) {
      changes = changesHeardOf();
      pages.clear();
      // Renders under way may have read before the change, so nobody else may join them.
      rendering = new Map();
    }
    return pages.get(key);
  }

  return {
    get,
    getOrRender(key, render) {
      const known = get(key) ?? rendering.get(key);
      if (known) return known;
      const page = fill(key, render);
      rendering.set(key, page);
      return page;
    },
  };
}
