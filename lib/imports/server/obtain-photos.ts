import { readOwnPhoto } from '@/lib/photos/server/serve';
import { processPhoto } from '@/lib/photos/server/photos';
import { isDatabaseAway } from '@/lib/platform/database';
import { isRefusal, Refusal } from '@/lib/shared/errors';
import { truncate } from '@/lib/shared/text';
import type { PlannedPhoto } from '../plan/known';
import { fileNameOf } from '../plan/uploads';
import type { Remark } from '../sheet/remark';
import { fetchPhoto } from './fetch-photo';
import { storedPhoto } from './files';
import type { StoredRow } from './model';

/** After one of these, the row stays pending. */
export const isTemporary = (error: unknown): boolean =>
  isDatabaseAway(error) ||
  (isRefusal(error) && error.status === 429 && error.key !== 'adverts.errors.confirmToPublishMore');

function bytesOf(
  { importId, ownerId }: StoredRow,
  { source = '', path, hash, copyOf }: PlannedPhoto,
): Promise<Buffer | undefined> {
  if (copyOf) return readOwnPhoto(ownerId.toString(), copyOf);
  return path ? storedPhoto(importId, { path, hash }) : fetchPhoto(source);
}

export interface Obtained {
  /** All that the advert is to have, in order. */
  photoIds: string[];
  brought: PlannedPhoto[];
  notes: Remark[];
}

/** Before the transaction, as for an upload. One that fails is left out, and the row goes on. */
export async function obtainPhotos(row: StoredRow): Promise<Obtained> {
  const obtained: Obtained = { photoIds: [], brought: [], notes: [] };
  for (const photo of row.photos ?? []) {
    if (photo.photoId) {
      obtained.photoIds.push(photo.photoId);
      continue;
    }
    try {
      const bytes = await bytesOf(row, photo);
      if (!bytes) throw new Refusal('NOT_FOUND', 'imports.errors.photoUnreachable');
      const { _id: photoId } = await processPhoto(row.ownerId.toString(), bytes);
      obtained.photoIds.push(photoId);
      obtained.brought.push({ ...photo, photoId });
    } catch (error) {
      if (!isRefusal(error) || isTemporary(error)) throw error;
      const value = truncate(fileNameOf(photo.source ?? ''), 60);
      obtained.notes.push({ field: 'photos', key: error.key, value });
    }
  }
  return obtained;
}
