import { asMember } from '@/lib/auth/server/logins';
import { servePhoto } from '@/lib/photos/server/serve';
import { answerOf, type Answer } from './answer';
import { holderIn, type Visit } from './visit';

export const PHOTO_PATH = /^\/photos\/[^/]+\/[^/]+$/;

/** A list shows many photos, and none of them needs Next. */
export async function answerPhoto(visit: Visit): Promise<Answer> {
  const [, , id = '', file = ''] = visit.path.split('/');
  const { headers } = visit.request;
  const findReaderId = async (): Promise<string | undefined> =>
    asMember(await holderIn(visit))?._id;
  const photo = await servePhoto(id, file, headers['if-none-match'] ?? null, findReaderId);
  const body = Buffer.from(await photo.arrayBuffer());
  return answerOf(photo.status, Object.fromEntries(photo.headers), body);
}
