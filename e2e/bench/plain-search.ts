import type mongoose from 'mongoose';
import type { SyntheticSearch } from '@/lib/testing/synthetic-searches';
import { allPlaces } from '@/lib/places/server/places';
import { DEFAULT_RADIUS_KM, type Filters } from '@/lib/search/filters';

const PAGE_SIZE = 10;
const KM_PER_DEGREE = 111;
const ORDERS = {
  newest: { _id: -1 },
  'price-asc': { priceCents: 1, _id: -1 },
  'price-desc': { priceCents: -1, _id: -1 },
} as const;

function inBox({ near, radiusKm = DEFAULT_RADIUS_KM }: Filters): object[] {
  const place = near && allPlaces().find(({ id }) => id === near);
  if (!place) return [];
  const around = (middle: number, reach: number) => ({
    $gte: middle - reach,
    $lte: middle + reach,
  });
  const degrees = radiusKm / KM_PER_DEGREE;
  return [
    { 'place.latitude': around(place.latitude, degrees) },
    {
      'place.longitude': around(
        place.longitude,
        degrees / Math.cos((place.latitude * Math.PI) / 180),
      ),
    },
  ];
}

function conditions(filters: Filters): object[] {
  const { name = '', tag, condition, priceMin, priceMax, type, available } = filters;
  const words = name.match(/[\p{L}\d]+/gu) ?? [];
  return [
    { hidden: false },
    ...words.map((word) => ({ name: new RegExp(word, 'i') })),
    tag.length > 0 && { tags: { $in: tag } },
    condition.length > 0 && { condition: { $in: condition } },
    priceMin && { priceCents: { $gte: priceMin } },
    priceMax && { priceCents: { $lte: priceMax } },
    type && { type },
    available && { sold: false, reserved: false },
    filters.maxWidth && { widthCm: { $lte: filters.maxWidth } },
    filters.maxDepth && { depthCm: { $lte: filters.maxDepth } },
    filters.maxHeight && { heightCm: { $lte: filters.maxHeight } },
    ...inBox(filters),
  ].filter((one) => typeof one === 'object');
}

/**
 * The usual first attempt, as a baseline: a pattern for each word, a count and a skip. The
 * function resolves to whether its page and its count agree.
 */
export function preparePlainSearch(
  db: mongoose.mongo.Db,
  { filters, page }: SyntheticSearch,
): () => Promise<boolean> {
  const filter = { $and: conditions(filters) };
  const skip = (page - 1) * PAGE_SIZE;
  const adverts = db.collection('adverts');
  return async () => {
    const [total, found] = await Promise.all([
      adverts.countDocuments(filter),
      adverts
        .find(filter)
        .sort(ORDERS[filters.sort ?? 'newest'])
        .skip(skip)
        .limit(PAGE_SIZE)
        .toArray(),
    ]);
    return found.length === Math.min(PAGE_SIZE, Math.max(0, total - skip));
  };
}
