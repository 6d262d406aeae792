import { Refusal } from '@/lib/shared/errors';
import type { Variant } from '../photo';
import { Photos } from './model';
import { pictureResponse } from './serve';

/** An advert's photo, even while it is hidden. One that was sent in a chat is on no advert. */
export async function serveAdvertPhoto(photoId: string, wanted: Variant): Promise<Response> {
  const photo = await Photos.findOne({ _id: photoId, advertId: { $exists: true } }).lean();
  const file = photo?.files.find(({ variant }) => variant === wanted);
  if (!file) throw new Refusal('NOT_FOUND', 'common.errors.notFound');
  return pictureResponse(file.fileId, { 'Cache-Control': 'private, no-store' });
}
