import type { ClientSession } from 'mongoose';
import { releasePhotos } from '@/lib/photos/server/photos';
import { inTransaction } from '@/lib/platform/database';
import { publicContentChanged } from '@/lib/platform/revision';
import { removeListings } from '@/lib/search/server/listings';
import { Refusal } from '@/lib/shared/errors';
import type { User } from '@/lib/users/schema';
import type { Advert, AdvertFlag, AdvertInput } from '../schema';
import { arrangePhotos, contentsOf, storeImage } from './contents';
import { relist } from './listing';
import { Adverts, type StoredAdvert } from './model';
import { toAdvert } from './present';
import { advertIdsOf, advertNotFound } from './queries';

/** The only way to an advert for changing it, so the lookup is the authorization. */
async function ownAdvert(
  ownerId: string,
  advertId: string,
  session?: ClientSession,
): Promise<StoredAdvert> {
  const stored = await Adverts.findOne({ _id: advertId, hidden: false }, null, { session }).lean();
  if (!stored) throw advertNotFound();
  if (!stored.ownerId.equals(ownerId)) throw new Refusal('FORBIDDEN', 'adverts.errors.notYours');
  return stored;
}

async function revise(
  ownerId: string,
  advertId: string,
  changesTo: (
    current: StoredAdvert,
    session: ClientSession,
  ) => Promise<Partial<StoredAdvert>> | Partial<StoredAdvert>,
): Promise<StoredAdvert> {
  const revised = await inTransaction(async (session) => {
    const current = await ownAdvert(ownerId, advertId, session);
    const next = { ...current, ...(await changesTo(current, session)), updatedAt: new Date() };
    await Adverts.replaceOne({ _id: current._id }, next, { session });
    await relist(next, session);
    return next;
  });
  await publicContentChanged();
  return revised;
}

export async function updateAdvert(
  owner: Pick<User, '_id' | 'username'>,
  advertId: string,
  input: AdvertInput,
): Promise<Advert> {
  // Checked early too, so that a stranger's photo is never processed.
  if (input.image) await ownAdvert(owner._id, advertId);
  const image = await storeImage(owner._id, input);
  const revised = await revise(owner._id, advertId, async (current, session) => ({
    ...contentsOf(input, current),
    photos: await arrangePhotos(current, { photoIds: input.photoIds, image }, session),
  }));
  return toAdvert(revised, owner.username);
}

/** Sets the flag to `value`, or flips it when none is given. Returns its new value. */
export async function markAdvert(
  ownerId: string,
  advertId: string,
  flag: AdvertFlag,
  value?: boolean,
): Promise<boolean> {
  const revised = await revise(ownerId, advertId, (current) => ({
    [flag]: value ?? !current[flag],
  }));
  return revised[flag];
}

async function destroy(advertId: string, session: ClientSession): Promise<void> {
  await Adverts.deleteOne({ _id: advertId }, { session });
  await removeListings([advertId], session);
  await releasePhotos(advertId, session);
}

export async function deleteAdvert(ownerId: string, advertId: string): Promise<void> {
  await inTransaction(async (session) => {
    await ownAdvert(ownerId, advertId, session);
    await destroy(advertId, session);
  });
  await publicContentChanged();
}

/** For a member who is gone. The adverts go last, so a repeat still finds their listings. */
export async function eraseAdvertsOf(ownerId: string): Promise<void> {
  const ids = await advertIdsOf(ownerId);
  if (ids.length === 0) return;
  await removeListings(ids);
  await Adverts.deleteMany({ ownerId });
  await publicContentChanged();
}
