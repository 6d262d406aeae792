import type { ClientSession } from 'mongoose';
import { changeOf, recordChanges } from './changes';
import { relist } from './listing';
import { Adverts, type StoredAdvert } from './model';
import { advertNotFound, advertNotYours } from './queries';

/** Loads an advert for a change, and refuses anyone but its owner. */
export async function ownAdvert(
  ownerId: string,
  advertId: string,
  session?: ClientSession,
): Promise<StoredAdvert> {
  const stored = await Adverts.findOne({ _id: advertId, hidden: false }, null, { session }).lean();
  if (!stored) throw advertNotFound();
  if (!stored.ownerId.equals(ownerId)) throw advertNotYours();
  return stored;
}

/** Lays `changes` over the advert, and brings search up to date. */
export async function revise(
  current: StoredAdvert,
  changes: Partial<StoredAdvert>,
  session: ClientSession,
  dealtWithId?: string,
): Promise<StoredAdvert> {
  const next = { ...current, ...changes, updatedAt: new Date() };
  await Adverts.replaceOne({ _id: current._id }, next, { session });
  await relist(next, session);
  await recordChanges([{ ...changeOf(current, changes), dealtWithId }], session);
  return next;
}
