import { suggestPlacesCall } from '@/lib/places/server/calls';
import { obviousPlace, searchPlaces } from '@/lib/places/server/places';
import { route } from '@/lib/web/route';

export const GET = route(suggestPlacesCall, ({ query: { q = '' } }) => ({
  results: searchPlaces(q).map(({ id, name, region }) => ({ id, name, region })),
  obviousId: obviousPlace(q)?.id,
}));
