import type { Photo, Size } from '@/lib/photos/photo';
import { apiHref } from '@/lib/ui/api';
import type { Message } from '../schema';

export interface ShownPhoto extends Size {
  path: string;
}

export function unsentPhoto(chatId: string, { _id, ...size }: Photo): ShownPhoto {
  const params = { id: chatId, photoId: _id };
  return { ...size, path: apiHref('/api/chat/{id}/photos/{photoId}', { params }) };
}

/** By its path, since the cookie belongs to whichever of the site's names is in the address bar. */
export function sentPhoto({ url, ...size }: NonNullable<Message['photo']>): ShownPhoto {
  return { ...size, path: new URL(url).pathname };
}

export function smallCopyOf({ path }: ShownPhoto): string {
  return `${path}?variant=small`;
}
