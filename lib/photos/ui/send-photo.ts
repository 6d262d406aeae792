import type { ErrorAnswer } from '@/lib/shared/errors';
import { ApiError } from '@/lib/ui/api';
import type { Photo } from '../photo';

// Enough for 10 MB on a poor mobile connection.
const PATIENCE_MS = 600_000;

/** Fails like `callApi`, but uses XMLHttpRequest because `fetch` cannot report upload progress. */
export function sendPhoto(
  file: File,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Photo> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', '/api/photos');
    request.setRequestHeader('accept-language', document.documentElement.lang);
    request.responseType = 'json';
    request.timeout = PATIENCE_MS;
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onloadend = () => {
      const answer = request.response as (Photo & ErrorAnswer) | null;
      if (request.status !== 201 || !answer) reject(new ApiError(request.status, answer ?? {}));
      else resolve({ _id: answer._id, width: answer.width, height: answer.height });
    };
    signal.addEventListener('abort', () => request.abort());

    const form = new FormData();
    form.set('image', file);
    request.send(form);
  });
}
