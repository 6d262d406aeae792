import type { ClientSession } from 'mongoose';
import { invalidField, isRefusal } from '@/lib/shared/errors';
import type { Photo, Variant } from '../photo';
import { readFile } from './files';
import { DISCARD, Photos, toPhoto, UNUSED } from './model';
import { fileOf, pictureResponse } from './serve';

interface Keeping {
  /** The id of what the photo is shared in, such as a chat. */
  privateTo: string;
  expiresAt: Date;
}

/** Makes a member's unused upload private for good. Refuses with field `photoId`. */
export async function makePhotoPrivate(
  ownerId: string,
  photoId: string,
  keeping: Keeping,
  session: ClientSession,
): Promise<Photo> {
  const unused = { _id: photoId, ownerId, state: 'ready', ...UNUSED } as const;
  const photo = await Photos.findOneAndUpdate(unused, keeping, { session }).lean();
  if (!photo) throw invalidField('photoId', 'photos.errors.unavailable');
  return toPhoto(photo);
}

export async function releasePrivatePhotos(
  privateTo: string,
  session: ClientSession,
): Promise<void> {
  await Photos.updateMany({ privateTo }, DISCARD, { session });
}

/** For a reader whom the caller has admitted to `privateTo`. They may also see what they are about to share. */
export async function servePrivatePhoto(
  readerId: string,
  privateTo: string,
  photoId: string,
  variant: Variant,
): Promise<Response> {
  const fileId = await fileOf(`${variant}.webp`, {
    _id: photoId,
    expiresAt: { $gt: new Date() },
    $or: [{ privateTo }, { ownerId: readerId, ...UNUSED }],
  });
  return pictureResponse(fileId, { 'Cache-Control': 'private, no-store' });
}

/** The small copy of a photo that was shared in `privateTo`, unless it has gone. */
export async function readPrivatePhoto(privateTo: string, photoId: string): Promise<Buffer | null> {
  try {
    return (await readFile(await fileOf('small.webp', { _id: photoId, privateTo }))) ?? null;
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}
