import type { Advert } from '@/lib/adverts/schema';
import { findAdvert, requireAdvert } from '@/lib/adverts/server/queries';
import { orderedId } from '@/lib/platform/ids';
import { Refusal } from '@/lib/shared/errors';
import { Favorites } from './model';

function refuseOwn(userId: string, advert: Advert | null): void {
  if (advert?.ownerId === userId)
    throw new Refusal('VALIDATION_ERROR', 'favorites.errors.ownAdvert');
}

export async function addFavorite(userId: string, advertId: string): Promise<void> {
  const advert = await requireAdvert(advertId);
  refuseOwn(userId, advert);
  const cents = advert.priceCents;
  await Favorites.updateOne(
    { userId, advertId },
    { $setOnInsert: { _id: orderedId(), markedCents: cents, lowestCents: cents } },
    { upsert: true },
  );
}

export async function removeFavorite(userId: string, advertId: string): Promise<void> {
  refuseOwn(userId, await findAdvert(advertId));
  await Favorites.deleteOne({ userId, advertId });
}
