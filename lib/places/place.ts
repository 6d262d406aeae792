export const PLACE_KINDS = ['town', 'province'] as const;

export interface Place {
  /** Stays valid in every release. */
  id: string;
  /** Villages, estates and city districts count as towns. */
  kind: (typeof PLACE_KINDS)[number];
  name: string;
  /** The name of the province that it lies in, or is. */
  region: string;
  provinceId: string;
  /** A province has the position of its capital. */
  latitude: number;
  longitude: number;
  population: number;
}

/** What `GET /api/places` tells of a place. `kind` comes only when provinces are asked for. */
export type PlaceSuggestion = Pick<Place, 'id' | 'name' | 'region'> & Partial<Pick<Place, 'kind'>>;

export type ChosenPlace = Pick<PlaceSuggestion, 'id' | 'name' | 'kind'>;

export const MAX_PLACE_QUERY = 200;
