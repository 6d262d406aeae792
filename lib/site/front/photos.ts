import { LRUCache } from 'lru-cache';
import { advertShowing } from '@/lib/photos/server/queries';
import { servePhoto } from '@/lib/photos/server/serve';
import { changeCount, createCache } from '@/lib/platform/signals/cache';
import { isRefusal } from '@/lib/shared/errors';
import { answerOf, type Answer } from './answer';
import type { DatabaseWatch } from './database-watch';
import { problem } from './problems';
import type { Visit } from './visit';

export const PHOTO_PATH = /^\/photos\/[^/]+\/[^/]+$/;

const MAX_BYTES = 16 * 1024 * 1024;

/** A list shows many photos. None needs Next, and those of busy adverts need no query either. */
export function createPhotos(watch: DatabaseWatch): (visit: Visit) => Answer | Promise<Answer> {
  const cache = createCache<Answer>({
    maxSize: MAX_BYTES,
    sizeOf: ({ body }) => body.length + 2048,
  });
  // Most photos are asked for once, and keeping one costs a query.
  const seen = new LRUCache<string, true>({ max: 5000 });

  async function read({ path, request }: Visit): Promise<Answer> {
    const [, , id = '', file = ''] = path.split('/');
    const since = changeCount();
    const photo = await servePhoto(id, file, request.headers['if-none-match'] ?? null);
    const body = Buffer.from(await photo.arrayBuffer());
    const answer = answerOf(photo.status, Object.fromEntries(photo.headers), body);

    const advertId = photo.ok && seen.has(path) && (await advertShowing(id));
    if (advertId) cache.set(path, answer, { subjects: [`advert:${advertId}`], since });
    seen.set(path, true);
    return answer;
  }

  async function find(visit: Visit): Promise<Answer> {
    try {
      return (await watch.unlessAway(() => read(visit))) ?? problem(visit, 503);
    } catch (error) {
      if (isRefusal(error)) return problem(visit, 404);
      throw error;
    }
  }

  return (visit) => cache.get(visit.path) ?? find(visit);
}
