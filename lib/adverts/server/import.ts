import { Types } from 'mongoose';
import { orderedId } from '@/lib/platform/ids';
import { insertListings } from '@/lib/search/server/listings';
import { toListable } from './listing';
import { Adverts, type StoredAdvert } from './model';

export type ImportedAdvert = Omit<
  StoredAdvert,
  '_id' | 'ownerId' | 'photos' | 'hidden' | 'updatedAt'
> & {
  ownerId: string;
};

/** Loads trusted adverts in bulk, with no photos, limits or alerts. */
export async function importAdverts(drafts: ImportedAdvert[]): Promise<void> {
  const adverts = drafts.map((draft): StoredAdvert => ({
    ...draft,
    _id: orderedId(draft.createdAt),
    ownerId: new Types.ObjectId(draft.ownerId),
    photos: [],
    hidden: false,
    updatedAt: draft.createdAt,
  }));
  await Adverts.collection.insertMany(adverts, { ordered: false, ignoreUndefined: true });
  await insertListings(adverts.map(toListable));
}
