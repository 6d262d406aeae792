import type { ClientSession } from 'mongoose';
import { releasePhotos } from '@/lib/photos/server/photos';
import { inTransaction } from '@/lib/platform/database';
import { outdatePages } from '@/lib/platform/signals/outdate-pages';
import { removeListings } from '@/lib/search/server/listings';
import { changeOf, recordChanges } from './changes';
import { Adverts } from './model';
import { advertIdsOf } from './queries';
import { ownAdvert } from './revise';

export async function deleteAdvert(
  ownerId: string,
  advertId: string,
  session?: ClientSession,
): Promise<void> {
  if (!session) return inTransaction((own) => deleteAdvert(ownerId, advertId, own));
  const stored = await ownAdvert(ownerId, advertId, session);
  await Adverts.deleteOne({ _id: advertId }, { session });
  await removeListings([advertId], session);
  await releasePhotos(advertId, session);
  await recordChanges([changeOf(stored, 'deleted')], session);
}

/** For a member who is gone. The adverts go last, so a repeat still finds their listings. */
export async function eraseAdvertsOf(ownerId: string): Promise<void> {
  const ids = await advertIdsOf(ownerId);
  if (ids.length === 0) return;
  await removeListings(ids);
  await Adverts.deleteMany({ ownerId });
  await outdatePages();
}
