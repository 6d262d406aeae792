import type { SharedCopy } from '@/lib/platform/shared-copies';
import { createCache } from '@/lib/platform/signals/cache';
import { changeCount, hasChanged } from '@/lib/platform/signals/changes';
import { ANY_PAGE } from '@/lib/platform/signals/outdate-pages';
import type { Answer } from './answer';
import { hasThrown } from './next-formats';
import type { Caller, Queue, Turn } from './queue';

const MAX_BYTES = 48 * 1024 * 1024;

export interface SharedPage extends Pick<SharedCopy, 'subjects' | 'exceptions'> {
  answer: Answer;
}

export interface PageCache {
  get(key: string): SharedPage | undefined;
  getOrRender(
    key: string,
    caller: Caller,
    render: () => Promise<SharedPage>,
  ): SharedPage | Promise<SharedPage>;
}

interface Render extends Turn<SharedPage> {
  /** Not once something has changed since it began, as it may have read what was there before. */
  mayBeJoined: () => boolean;
}

interface Options {
  maxBytes?: number;
  /** Told once of each request that the cache answers or renders for. */
  onLookup?: (result: 'hit' | 'miss') => void;
}

/** Keeps each page until what it depends on changes, and renders once for all who miss together. */
export function createPageCache(
  queue: Queue,
  { maxBytes = MAX_BYTES, onLookup }: Options = {},
): PageCache {
  const cache = createCache<SharedPage>({
    maxSize: maxBytes,
    // Leaves room for the headers and the compressed copies.
    sizeOf: ({ answer }, key) => Math.ceil(answer.body.length * 1.5) + key.length * 2 + 4096,
  });
  const renders = new Map<string, Render>();

  function queueRender(key: string, caller: Caller, work: () => Promise<SharedPage>): Render {
    let since: number | undefined;
    const turn = queue.add(caller, async () => {
      since = changeCount();
      const page = await work();
      const { status, body } = page.answer;
      if (status === 200 && !hasThrown(body))
        cache.set(key, page, { subjects: [...page.subjects], since });
      return page;
    });
    const render = {
      ...turn,
      mayBeJoined: () => since === undefined || !hasChanged([ANY_PAGE], since),
    };
    const forget = (): void => void (renders.get(key) === render && renders.delete(key));
    renders.set(key, render);
    turn.result.then(forget, forget);
    return render;
  }

  function get(key: string): SharedPage | undefined {
    const page = cache.get(key);
    if (page) onLookup?.('hit');
    return page;
  }

  return {
    get,
    getOrRender(key, caller, work) {
      const page = get(key);
      if (page) return page;
      onLookup?.('miss');
      const render = renders.get(key);
      if (!render?.mayBeJoined()) return queueRender(key, caller, work).result;
      render.join(caller);
      return render.result;
    },
  };
}
