import type { Feature } from '@/lib/platform/feature';
import { uploadPhotoCall } from './calls';
import { exportPhotoFiles, exportPhotos } from './export';
import { PictureFiles } from './files';
import { Photos } from './model';
import { erasePhotos, sweepPhotos } from './sweep';

export const photosFeature: Feature = {
  models: [Photos, PictureFiles],
  calls: [uploadPhotoCall],
  jobs: [{ name: 'sweep-photos', everyMs: 60_000, run: sweepPhotos }],
  erase: erasePhotos,
  export: exportPhotos,
  exportFiles: exportPhotoFiles,
};
