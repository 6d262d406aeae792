import type { Feature } from '@/lib/platform/feature';
import { absoluteUrl } from '@/lib/platform/settings';
import { photoPath } from '../photo';
import { uploadPhotoCall } from './calls';
import { PictureFiles } from './files';
import { Photos, toPhoto } from './model';
import { erasePhotos, sweepPhotos } from './sweep';

async function exportPhotos(ownerId: string): Promise<Record<string, unknown>> {
  const photos = await Photos.find({ ownerId, state: 'ready' }).sort('createdAt').lean();
  return {
    photos: photos.map((photo) => ({
      ...toPhoto(photo),
      url: absoluteUrl(photoPath(photo._id.toString())),
      advertId: photo.advertId?.toString() ?? null,
      createdAt: photo.createdAt,
    })),
  };
}

export const photosFeature: Feature = {
  models: [Photos, PictureFiles],
  calls: [uploadPhotoCall],
  jobs: [{ name: 'sweep-photos', everyMs: 60_000, run: sweepPhotos }],
  erase: erasePhotos,
  export: exportPhotos,
};
