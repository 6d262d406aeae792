import type { ClientSession } from 'mongoose';
import { releasePhotos } from '@/lib/photos/server/photos';
import { inTransaction } from '@/lib/platform/database';
import { publicContentChanged } from '@/lib/platform/revision';
import { removeListings } from '@/lib/search/server/listings';
import { Refusal } from '@/lib/shared/errors';
import type { User } from '@/lib/users/schema';
import type { Advert, AdvertFlag, AdvertInput } from '../schema';
import { changeOf, eraseChangesOf, recordChanges, type AdvertChange } from './changes';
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

/** Lays `changes` over the advert, and brings search and the queue up to date. */
async function revise(
  current: StoredAdvert,
  changes: Partial<StoredAdvert>,
  kind: AdvertChange['kind'],
  session: ClientSession,
): Promise<StoredAdvert> {
  const next = { ...current, ...changes, updatedAt: new Date() };
  await Adverts.replaceOne({ _id: current._id }, next, { session });
  await relist(next, session);
  const old = kind === 'edited' && { old: { type: current.type, priceCents: current.priceCents } };
  await recordChanges([{ ...changeOf(kind, next), ...old }], session);
  return next;
}

export async function updateAdvert(
  owner: Pick<User, '_id' | 'username'>,
  advertId: string,
  input: AdvertInput,
): Promise<Advert> {
  // Checked early too, so that a stranger's photo is never processed.
  if (input.image) await ownAdvert(owner._id, advertId);
  const image = await storeImage(owner._id, input);
  const revised = await inTransaction(async (session) => {
    const current = await ownAdvert(owner._id, advertId, session);
    const photos = await arrangePhotos(current, { photoIds: input.photoIds, image }, session);
    return revise(current, { ...contentsOf(input, current), photos }, 'edited', session);
  });
  return toAdvert(revised, owner.username);
}

interface Mark {
  ownerId: string;
  advertId: string;
  flag: AdvertFlag;
  /** Without it, the flag is flipped. */
  value?: boolean;
}

/** Reserves, sells or undoes either, in the caller's transaction. Returns the flag's new value. */
export async function markAdvert(
  { ownerId, advertId, flag, value }: Mark,
  session: ClientSession,
): Promise<boolean> {
  const current = await ownAdvert(ownerId, advertId, session);
  const isOn = value ?? !current[flag];
  if (isOn !== current[flag]) await revise(current, { [flag]: isOn }, isOn ? flag : 'released', session);
  return isOn;
}

export async function deleteAdvert(ownerId: string, advertId: string): Promise<void> {
  await inTransaction(async (session) => {
    const stored = await ownAdvert(ownerId, advertId, session);
    await Adverts.deleteOne({ _id: advertId }, { session });
    await removeListings([advertId], session);
    await releasePhotos(advertId, session);
    await recordChanges([changeOf('deleted', stored)], session);
  });
}

/** For a member who is gone. The adverts go last, so a repeat still finds their listings. */
export async function eraseAdvertsOf(ownerId: string): Promise<void> {
  await eraseChangesOf(ownerId);
  const ids = await advertIdsOf(ownerId);
  if (ids.length === 0) return;
  await removeListings(ids);
  await Adverts.deleteMany({ ownerId });
  await publicContentChanged();
}
