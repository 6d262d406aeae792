import { servePhoto } from '@/lib/photos/server/serve';
import { isRefusal } from '@/lib/shared/errors';
import { answerOf, type Answer } from './answer';
import type { DatabaseWatch } from './database-watch';
import { problem } from './problems';
import type { Visit } from './visit';

export const PHOTO_PATH = /^\/photos\/[^/]+\/[^/]+$/;

async function readPhoto({ path, request }: Visit): Promise<Answer> {
  const [, , id = '', file = ''] = path.split('/');
  const photo = await servePhoto(id, file, request.headers['if-none-match'] ?? null);
  const body = Buffer.from(await photo.arrayBuffer());
  return answerOf(photo.status, Object.fromEntries(photo.headers), body);
}

/** A list shows many photos, and none of them needs Next. */
export async function answerPhoto(visit: Visit, watch: DatabaseWatch): Promise<Answer> {
  try {
    return (await watch.unlessAway(() => readPhoto(visit))) ?? problem(visit, 503);
  } catch (error) {
    if (isRefusal(error)) return problem(visit, 404);
    throw error;
  }
}
