import { upload } from '@/lib/ui/upload';
import type { Photo } from '../photo';

export async function sendPhoto(
  image: File,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Photo> {
  const { _id, width, height } = await upload('/api/photos', {
    body: { image },
    onProgress,
    signal,
  });
  return { _id, width, height };
}
