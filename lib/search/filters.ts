import type { AdvertType, Condition, Tag } from '@/lib/shared/vocabulary';
import { CONDITIONS, TAGS } from '@/lib/shared/vocabulary';

export const SORTS = ['newest', 'price-asc', 'price-desc'] as const;
export type Sort = (typeof SORTS)[number];

export const DEFAULT_RADIUS_KM = 25;
export const MAX_RADIUS_KM = 200;

/** What a list is narrowed by. Prices are in cents and measures in centimetres. */
export interface Filters {
  name?: string;
  priceMin?: number;
  priceMax?: number;
  /** Any of them; none means all. */
  tag: Tag[];
  type?: AdvertType;
  condition: Condition[];
  /** Hides what is sold or reserved. */
  available?: boolean;
  maxWidth?: number;
  maxDepth?: number;
  maxHeight?: number;
  /** A place id. */
  near?: string;
  radiusKm?: number;
  sort?: Sort;
}

function euros(cents: number | undefined): number | undefined {
  return cents === undefined ? undefined : cents / 100;
}

/** The one spelling of a list's query string: fixed order, prices in euros, no defaults. */
export function toQuery(filters: Filters): URLSearchParams {
  const { near, radiusKm, sort } = filters;
  const fields = {
    name: filters.name,
    priceMin: euros(filters.priceMin),
    priceMax: euros(filters.priceMax),
    tag: TAGS.filter((tag) => filters.tag.includes(tag)),
    type: filters.type,
    condition: CONDITIONS.filter((condition) => filters.condition.includes(condition)),
    available: filters.available || undefined,
    maxWidth: filters.maxWidth,
    maxDepth: filters.maxDepth,
    maxHeight: filters.maxHeight,
    near,
    radiusKm: near && radiusKm !== DEFAULT_RADIUS_KM ? radiusKm : undefined,
    sort: sort === 'newest' ? undefined : sort,
  };
  const query = new URLSearchParams();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) {
      if (value !== undefined && value !== '') query.append(name, String(value));
    }
  }
  return query;
}
