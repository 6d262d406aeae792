import { findPlace } from '@/lib/places/server/places';
import { kilometresBetween } from '@/lib/search/server/area';
import { invalidField } from '@/lib/shared/errors';

export function distanceBetweenTowns(placeId: string, near: string): number {
  const [to, from] = [findPlace(placeId), findPlace(near)];
  if (!to || !from) throw invalidField(to ? 'near' : 'placeId', 'search.errors.placeUnknown');
  return kilometresBetween(from, to);
}
