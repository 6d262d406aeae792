import { suggestPlacesCall } from '@/lib/places/server/calls';
import { obviousPlace, searchPlaces } from '@/lib/places/server/places';
import { route } from '@/lib/web/route';

export const GET = route(suggestPlacesCall, ({ query: { q = '', provinces } }) => ({
  results: searchPlaces(q, { provinces }).map(({ id, name, region, kind }) => ({
    id,
    name,
    region,
    ...(provinces && { kind }),
  })),
  obviousId: obviousPlace(q)?.id,
}));
