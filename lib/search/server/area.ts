import { findPlace } from '@/lib/places/server/places';
import { invalidField } from '@/lib/shared/errors';
import { DEFAULT_RADIUS_KM, type Filters } from '../filters';

const EARTH_RADIUS_KM = 6371;
const RADIANS = Math.PI / 180;

export interface Position {
  latitude: number;
  longitude: number;
}

/** A circle on the Earth. */
export interface Area extends Position {
  radiusKm: number;
}

type Span = { $gte: number; $lte: number };

/** The area that the filters ask for, if any. Refuses a place that is not known. */
export function areaOf({ near, radiusKm = DEFAULT_RADIUS_KM }: Filters): Area | undefined {
  if (!near) return undefined;
  const place = findPlace(near);
  if (!place) throw invalidField('near', 'search.errors.placeUnknown');
  return { latitude: place.latitude, longitude: place.longitude, radiusKm };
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

/** Great-circle distance, by the spherical law of cosines. */
export function contains(area: Area, { latitude, longitude }: Position): boolean {
  const [centre, other] = [area.latitude * RADIANS, latitude * RADIANS];
  const cosine =
    Math.sin(centre) * Math.sin(other) +
    Math.cos(centre) * Math.cos(other) * Math.cos((longitude - area.longitude) * RADIANS);
  return cosine >= Math.cos(area.radiusKm / EARTH_RADIUS_KM);
}

/** `contains` for the database to work out. */
export function containsExpression(area: Area): object {
  const centre = area.latitude * RADIANS;
  const other = { $degreesToRadians: '$latitude' };
  const apart = { $degreesToRadians: { $subtract: ['$longitude', area.longitude] } };
  const cosine = {
    $add: [
      { $multiply: [Math.sin(centre), { $sin: other }] },
      { $multiply: [Math.cos(centre), { $cos: other }, { $cos: apart }] },
    ],
  };
  return { $gte: [cosine, Math.cos(area.radiusKm / EARTH_RADIUS_KM)] };
}
