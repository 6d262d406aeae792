import { randomBytes } from 'node:crypto';
import { Types, type ClientSession } from 'mongoose';
import { countAttempt } from '@/lib/platform/throttle';
import type { ThrottleRule } from '@/lib/shared/calls';
import { HOUR_MS } from '@/lib/shared/durations';
import { invalidField, loginRequired } from '@/lib/shared/errors';
import { objectId } from '@/lib/shared/fields';
import { MAX_PHOTOS, variantsOf, wholeSize, type Photo } from '../photo';
import { deleteFiles, writeFile } from './files';
import { inspect } from './inspect';
import { DISCARD, Photos, toPhoto, UNUSED } from './model';
import { draftExpiry, limitUnusedPhotos } from './unused';
import { makeCopies } from './worker-pool';

const UPLOADS: ThrottleRule = { name: 'photos', limit: 400, seconds: 3600 };

/** Stores an upload, which is kept as long as a draft. Refuses with field `image`. */
export async function storePhoto(ownerId: string, bytes: Buffer): Promise<Photo> {
  await countAttempt(UPLOADS, ownerId);
  return processPhoto(ownerId, bytes);
}

/** The same without the throttle, for a caller that has limits of its own. */
export async function processPhoto(ownerId: string, bytes: Buffer): Promise<Photo> {
  const source = await inspect(bytes);
  const full = wholeSize(source);
  const variants = variantsOf(full);
  const copies = await makeCopies({ bytes, source, full, variants });

  // Random, because the address is all that guards a photo that is not yet published.
  const _id = new Types.ObjectId(randomBytes(12));
  const files = variants.map(({ variant }) => ({ variant, fileId: new Types.ObjectId() }));
  await Photos.create({
    _id,
    ownerId,
    state: 'storing',
    ...full,
    files,
    createdAt: new Date(),
    expiresAt: new Date(Date.now() + HOUR_MS),
  });
  // One at a time, or the burst of writes would hold pages up.
  for (const [index, { variant, fileId }] of files.entries()) {
    await writeFile(fileId, `${_id.toString()}/${variant}.webp`, copies[index] as Buffer);
  }
  const stored = await Photos.findOneAndUpdate(
    { _id, ownerId, state: 'storing' },
    { state: 'ready', expiresAt: draftExpiry() },
  ).lean();
  if (stored) {
    await limitUnusedPhotos(ownerId);
    return toPhoto(stored);
  }
  // The account was deleted in the meantime.
  await deleteFiles(files.map(({ fileId }) => fileId));
  throw loginRequired();
}

/**
 * Makes exactly these the advert's photos, releases its others, and returns them in the order given.
 * Writing to each in the advert's transaction is what keeps the sweep and other adverts off them.
 */
export async function attachPhotos(
  advertId: string,
  ownerId: string,
  photoIds: string[],
  session: ClientSession,
): Promise<Photo[]> {
  const ids = [...new Set(photoIds.map((id) => id.toLowerCase()))];
  if (ids.length > MAX_PHOTOS) throw invalidField('photoIds', 'photos.errors.tooMany');

  const usable = await Photos.find({
    _id: { $in: ids.filter((id) => objectId.safeParse(id).success) },
    ownerId,
    state: 'ready',
    $or: [{ advertId }, UNUSED],
  })
    .session(session)
    .lean();
  if (usable.length < ids.length) throw invalidField('photoIds', 'photos.errors.unavailable');

  await Photos.updateMany(
    { _id: { $in: ids } },
    { $set: { advertId }, $unset: { expiresAt: true } },
    { session },
  );
  await Photos.updateMany({ advertId, _id: { $nin: ids } }, DISCARD, { session });
  return usable.map(toPhoto).sort((one, other) => ids.indexOf(one._id) - ids.indexOf(other._id));
}

/** The advert's photos stop being served at once, and the next sweep removes them. */
export async function releasePhotos(advertId: string, session: ClientSession): Promise<void> {
  await Photos.updateMany({ advertId }, DISCARD, { session });
}

/** For moderation: hidden photos are kept, but answer 404. */
export async function setPhotosHidden(
  advertIds: string[],
  hidden: boolean,
  session: ClientSession,
): Promise<void> {
  await Photos.updateMany({ advertId: { $in: advertIds } }, { hidden }, { session });
}

export async function setPhotosPending(
  advertIds: string[],
  pending: boolean,
  session: ClientSession,
): Promise<void> {
  if (advertIds.length === 0) return;
  await Photos.updateMany({ advertId: { $in: advertIds } }, { pending }, { session });
}
