import { DAY_MS } from '@/lib/shared/durations';
import { MAX_KEPT_PHOTOS } from '../photo';
import { Photos, UNUSED } from './model';

/** As long as a draft's text, and a day more for the typing that follows an upload. */
export const draftExpiry = (): Date => new Date(Date.now() + 31 * DAY_MS);

/** Leaves the member's latest unused photos their time, and the others a day. */
export async function limitUnusedPhotos(ownerId: string): Promise<void> {
  const tomorrow = new Date(Date.now() + DAY_MS);
  const kept = { ownerId, state: 'ready', ...UNUSED, expiresAt: { $gt: tomorrow } } as const;
  const surplus = await Photos.find(kept, { _id: 1 })
    .sort({ expiresAt: -1 })
    .skip(MAX_KEPT_PHOTOS)
    .lean();
  if (surplus.length === 0) return;
  const ids = surplus.map(({ _id }) => _id);
  await Photos.updateMany({ ...kept, _id: { $in: ids } }, { expiresAt: tomorrow });
}

/** Starts the time of the member's unused photos afresh. Returns those of the ids that are gone. */
export async function renewPhotos(ownerId: string, photoIds: string[]): Promise<string[]> {
  const own = { _id: { $in: photoIds }, ownerId, state: 'ready' } as const;
  await Photos.updateMany({ ...own, ...UNUSED }, { expiresAt: draftExpiry() });
  await limitUnusedPhotos(ownerId);
  // One on an advert is not gone: its draft may have been published by a try with no answer.
  const found = new Set((await Photos.distinct('_id', own)).map(String));
  return photoIds.filter((id) => !found.has(id));
}
