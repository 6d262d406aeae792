import type { Member } from '@/lib/auth/server/logins';
import type { ChosenPlace } from '@/lib/places/place';
import { findPlace } from '@/lib/places/server/places';

/** Where the member's new adverts start, if they have said. */
export function ownTown({ placeId }: Member): ChosenPlace | undefined {
  const place = placeId ? findPlace(placeId) : undefined;
  return place && { id: place.id, name: place.name };
}
