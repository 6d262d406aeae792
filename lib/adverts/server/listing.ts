import type { ClientSession } from 'mongoose';
import { putListings, removeListings, type Listable } from '@/lib/search/server/listings';
import type { StoredAdvert } from './model';

export function toListable(stored: StoredAdvert): Listable {
  const { name, priceCents, type, tags, condition, widthCm, depthCm, heightCm, place } = stored;
  return {
    _id: stored._id.toString(),
    name,
    description: stored.description,
    priceCents,
    type,
    tags,
    available: !stored.sold && !stored.reserved,
    condition,
    widthCm,
    depthCm,
    heightCm,
    position: place && { id: place.id, latitude: place.latitude, longitude: place.longitude },
  };
}

/** Brings search up to date in the transaction that changed the advert. */
export async function relist(stored: StoredAdvert, session: ClientSession): Promise<void> {
  if (stored.paused || stored.hidden) await removeListings([stored._id.toString()], session);
  else await putListings([toListable(stored)], session);
}
