import { servePhoto } from '@/lib/photos/server/serve';
import { answerOf, type Answer } from './answer';
import type { Visit } from './visit';

export const PHOTO_PATH = /^\/photos\/[^/]+\/[^/]+$/;

/** A list shows many photos, and none of them needs Next. */
export async function answerPhoto(visit: Visit): Promise<Answer> {
  const [, , id = '', file = ''] = visit.path.split('/');
  const photo = await servePhoto(id, file, visit.request.headers['if-none-match'] ?? null);
  const body = Buffer.from(await photo.arrayBuffer());
  return answerOf(photo.status, Object.fromEntries(photo.headers), body);
}
