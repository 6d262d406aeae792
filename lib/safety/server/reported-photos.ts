import { readPrivatePhoto } from '@/lib/photos/server/private';
import { Refusal } from '@/lib/shared/errors';
import type { Excerpt } from '../report';
import { aboutOthersThan, currentModerator } from './decider';
import { Reports } from './moderation-model';
import type { StoredReport } from './stored';

/** The originals go with their messages, or when the sender deletes their account. */
export async function copyPhotosOf({ chatId, messages }: Excerpt): Promise<StoredReport['photos']> {
  const copies = [];
  for (const _id of messages.flatMap(({ photoId }) => photoId ?? [])) {
    const webp = await readPrivatePhoto(chatId, _id);
    if (webp) copies.push({ _id, webp });
  }
  return copies;
}

export async function serveReportedPhoto(reportId: string, photoId: string): Promise<Response> {
  const readable = await aboutOthersThan(currentModerator());
  const report = await Reports.findOne({ _id: reportId, ...readable }).select('photos');
  const photo = report?.photos?.find(({ _id }) => _id === photoId);
  if (!photo) throw new Refusal('NOT_FOUND', 'common.errors.notFound');
  return new Response(new Uint8Array(photo.webp), {
    headers: { 'Content-Type': 'image/webp', 'Cache-Control': 'private, no-store' },
  });
}
