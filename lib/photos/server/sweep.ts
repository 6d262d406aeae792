import type { QueryFilter } from 'mongoose';
import { outdatePages } from '@/lib/platform/signals/outdate-pages';
import { deleteFiles } from './files';
import { DISCARD, Photos, type StoredPhoto } from './model';

const BATCH = 100;

/** The record goes last, so whatever a crash leaves behind is found again. */
async function removeDiscarded(
  which: QueryFilter<StoredPhoto>,
  stopping?: AbortSignal,
): Promise<void> {
  while (!stopping?.aborted) {
    const photos = await Photos.find({ ...which, state: 'discarded' })
      .limit(BATCH)
      .lean();
    if (photos.length === 0) return;
    await deleteFiles(photos.flatMap(({ files }) => files.map(({ fileId }) => fileId)));
    await Photos.deleteMany({ _id: { $in: photos.map(({ _id }) => _id) } });
  }
}

/**
 * Removes released and expired photos, uploads that nobody used, and the files and chunks of uploads that died
 * halfway. Discarding comes first and is atomic: an advert either got the photo before, which took
 * its expiry away, or can no longer get it.
 */
export async function sweepPhotos(stopping?: AbortSignal, now = new Date()): Promise<void> {
  const expired = { expiresAt: { $lte: now } };
  await Photos.updateMany(expired, DISCARD);
  await removeDiscarded(expired, stopping);
}

export async function erasePhotos(ownerId: string): Promise<void> {
  // An upload in progress may still write files. Without an owner it cannot finish, and is swept.
  await Photos.updateMany({ ownerId, state: 'storing' }, { $unset: { ownerId: true } });
  const { modifiedCount } = await Photos.updateMany({ ownerId, state: 'ready' }, DISCARD);
  if (modifiedCount > 0) await outdatePages();
  await removeDiscarded({ ownerId });
}
