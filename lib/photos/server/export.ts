import type { ExportedFile } from '@/lib/platform/feature';
import { absoluteUrl } from '@/lib/platform/settings';
import { photoPath } from '../photo';
import { readFile } from './files';
import { Photos, toPhoto } from './model';

/** Private ones are listed by the feature that they were shared in. */
export async function exportPhotos(ownerId: string): Promise<Record<string, unknown>> {
  const photos = await Photos.find({ ownerId, state: 'ready', privateTo: { $exists: false } })
    .sort('createdAt')
    .lean();
  return {
    photos: photos.map((photo) => ({
      ...toPhoto(photo),
      url: absoluteUrl(photoPath(photo._id.toString())),
      advertId: photo.advertId?.toString() ?? null,
      createdAt: photo.createdAt,
    })),
  };
}

/** Each photo at its largest, named by its id. Those that a moderator hid stay out, as everywhere. */
export async function* exportPhotoFiles(ownerId: string): AsyncGenerator<ExportedFile> {
  // A list and not a cursor, which would expire under a slow download.
  const photos = await Photos.find({ ownerId, state: 'ready', hidden: { $ne: true } })
    .select({ createdAt: 1, files: { $elemMatch: { variant: 'full' } } })
    .lean();
  for (const { _id, createdAt, files } of photos) {
    const input = files[0] && (await readFile(files[0].fileId));
    if (input) yield { name: `photos/${_id.toString()}.webp`, input, lastModified: createdAt };
  }
}
