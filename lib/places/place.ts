export interface Place {
  /** Stays valid in every release. */
  id: string;
  name: string;
  /** The province. */
  region: string;
  latitude: number;
  longitude: number;
  population: number;
}

/** What `GET /api/places` tells of a place. */
export type PlaceSuggestion = Pick<Place, 'id' | 'name' | 'region'>;

export const MAX_PLACE_QUERY = 200;
