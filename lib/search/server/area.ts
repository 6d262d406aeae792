import type { Place } from '@/lib/places/place';
import { findTownOrProvince } from '@/lib/places/server/places';
import { invalidField } from '@/lib/shared/errors';
import { DEFAULT_RADIUS_KM, type Filters } from '../filters';
import type { Clause } from '../text/clauses';
import { PLACE_MARK } from '../text/keys';

const EARTH_RADIUS_KM = 6371;
const RADIANS = Math.PI / 180;
/** No town is this far from the capital of its province. */
const PROVINCE_RADIUS_KM = 300;

export interface Position {
  latitude: number;
  longitude: number;
}

/** A circle on the Earth. */
export interface Area extends Position {
  radiusKm: number;
}

type Span = { $gte: number; $lte: number };

/** The town or province that a list is near, if any. Refuses one that is not known. */
export function placeOf({ near }: Filters): Place | undefined {
  if (!near) return undefined;
  const place = findTownOrProvince(near);
  if (!place) throw invalidField('near', 'search.errors.placeUnknown');
  return place;
}

/** The circle that the filters ask for. A province needs one only to be sorted by distance. */
export function areaOf(filters: Filters, withinKm = Infinity): Area | undefined {
  const place = placeOf(filters);
  if (!place || (place.kind === 'province' && filters.sort !== 'nearest')) return undefined;
  const asked =
    place.kind === 'town' ? (filters.radiusKm ?? DEFAULT_RADIUS_KM) : PROVINCE_RADIUS_KM;
  return {
    latitude: place.latitude,
    longitude: place.longitude,
    radiusKm: Math.min(asked, withinKm),
  };
}

/** A listing's province is one of its keys, so it is searched for like a word. */
export function provinceClauses(filters: Filters): Clause[] {
  const place = placeOf(filters);
  return place?.kind === 'province' ? [{ keys: [PLACE_MARK + place.id], starts: [] }] : [];
}

/** The square of one degree that a position lies in. */
export function cellOf({ latitude, longitude }: Position): number {
  return (Math.floor(latitude) + 90) * 360 + Math.floor(longitude) + 180;
}

export function boxAround(area: Area): { latitude: Span; longitude: Span } {
  const angle = area.radiusKm / EARTH_RADIUS_KM;
  const height = angle / RADIANS;
  const width = Math.asin(Math.sin(angle) / Math.cos(area.latitude * RADIANS)) / RADIANS;
  return {
    latitude: { $gte: area.latitude - height, $lte: area.latitude + height },
    longitude: { $gte: area.longitude - width, $lte: area.longitude + width },
  };
}

/** The cells that the area reaches into. */
export function cellsAround(area: Area): number[] {
  const box = boxAround(area);
  const nearest = ({ $gte, $lte }: Span, centre: number): number[] =>
    Array.from({ length: Math.floor($lte) - Math.floor($gte) + 1 }, (_, step) => {
      const edge = Math.floor($gte) + step;
      return Math.min(Math.max(centre, edge), edge + 0.999999);
    });
  // Meridians converge, so a cell's nearest point is only roughly where a flat map puts it.
  const generous = { ...area, radiusKm: area.radiusKm + 1 };
  return nearest(box.latitude, area.latitude)
    .flatMap((latitude) =>
      nearest(box.longitude, area.longitude).map((longitude) => ({ latitude, longitude })),
    )
    .filter((point) => contains(generous, point))
    .map(cellOf);
}

/** Closeness is the cosine of the angle between two places: 1 at no distance, and less beyond. */
export function closenessAt(kilometres: number): number {
  return Math.cos(kilometres / EARTH_RADIUS_KM);
}

export function kilometresAt(closeness: number): number {
  return Math.acos(Math.min(closeness, 1)) * EARTH_RADIUS_KM;
}

/** By the spherical law of cosines. */
function closenessOf(from: Position, to: Position): number {
  const [centre, other] = [from.latitude * RADIANS, to.latitude * RADIANS];
  return (
    Math.sin(centre) * Math.sin(other) +
    Math.cos(centre) * Math.cos(other) * Math.cos((to.longitude - from.longitude) * RADIANS)
  );
}

/** The great-circle distance, to the nearest hundred metres. */
export function kilometresBetween(from: Position, to: Position): number {
  return Math.round(kilometresAt(closenessOf(from, to)) * 10) / 10;
}

export function contains(area: Area, position: Position): boolean {
  return closenessOf(area, position) >= closenessAt(area.radiusKm);
}

/** A listing's closeness to a position, for the database to work out. */
export function closenessExpression({ latitude, longitude }: Position): object {
  const centre = latitude * RADIANS;
  const other = { $degreesToRadians: '$latitude' };
  const apart = { $degreesToRadians: { $subtract: ['$longitude', longitude] } };
  return {
    $add: [
      { $multiply: [Math.sin(centre), { $sin: other }] },
      { $multiply: [Math.cos(centre), { $cos: other }, { $cos: apart }] },
    ],
  };
}
