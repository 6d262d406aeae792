import { distanceCall } from '@/lib/adverts/server/calls';
import { distanceBetweenTowns } from '@/lib/adverts/server/distance';
import { route } from '@/lib/web/route';

export const GET = route(distanceCall, ({ query: { placeId, near } }) => ({
  distanceKm: distanceBetweenTowns(placeId, near),
}));
