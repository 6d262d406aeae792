import fc from 'fast-check';
import { allPlaces } from '@/lib/places/server/places';
import { boxAround, cellOf, cellsAround, contains } from './area';

test('the box and the cells around an area hold every town in it', () => {
  const places = allPlaces();
  fc.assert(
    fc.property(fc.nat(places.length - 1), fc.integer({ min: 1, max: 200 }), (at, radiusKm) => {
      const area = { ...places[at], radiusKm };
      const [box, cells] = [boxAround(area), cellsAround(area)];
      const inside = places.filter((place) => contains(area, place));
      const inBox = (place: (typeof places)[number]) =>
        (['latitude', 'longitude'] as const).every(
          (axis) => place[axis] >= box[axis].$gte && place[axis] <= box[axis].$lte,
        );
      return inside.length > 0 && inside.every((one) => inBox(one) && cells.includes(cellOf(one)));
    }),
    { seed: 1, numRuns: 100, unbiased: true },
  );
});
