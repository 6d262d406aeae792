import { distanceCall } from '@/lib/showcase/server/calls';
import { distanceBetweenTowns } from '@/lib/showcase/server/distance';
import { route } from '@/lib/web/route';

export const GET = route(distanceCall, ({ query: { placeId, near } }) => ({
  distanceKm: distanceBetweenTowns(placeId, near),
}));
