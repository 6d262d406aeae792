import {
  ADVERT_TYPES,
  CONDITIONS,
  TAGS,
  type AdvertType,
  type Condition,
  type Tag,
} from '@/lib/shared/vocabulary';
import type { Filters } from '../filters';
import type { Listing } from './model';

// How an advert's facts are stored, each beside the way a filter asks for it.

export function tagBits(tags: Tag[]): number {
  return tags.reduce((bits, tag) => bits | (1 << TAGS.indexOf(tag)), 0);
}

/** Every mix of tags with one of those wanted. A list can use an index, and a bit test cannot. */
function tagMixes(wanted: Tag[]): number[] {
  const bits = tagBits(wanted);
  return Array.from({ length: 2 ** TAGS.length }, (_, mix) => mix).filter((mix) => mix & bits);
}

export function stateOf(type: AdvertType, available: boolean, condition?: Condition): number {
  const grade = condition ? CONDITIONS.indexOf(condition) + 1 : 0;
  return grade * 4 + ADVERT_TYPES.indexOf(type) * 2 + Number(available);
}

function states({ type, available, condition }: Filters): number[] {
  const conditions = condition.length > 0 ? condition : [undefined, ...CONDITIONS];
  return (type ? [type] : ADVERT_TYPES).flatMap((oneType) =>
    (available ? [true] : [true, false]).flatMap((isAvailable) =>
      conditions.map((oneCondition) => stateOf(oneType, isAvailable, oneCondition)),
    ),
  );
}

/** A piece may be turned on the floor, so what counts is its shorter and its longer side. */
export function sidesOf(width?: number, depth?: number): Pick<Listing, 'shortSide' | 'longSide'> {
  const [shortSide, longSide] = [width, depth]
    .filter((side) => typeof side === 'number')
    .sort((one, other) => one - other);
  return { shortSide, longSide };
}

export interface Limit {
  $in?: number[];
  $gte?: number;
  $lte?: number;
}

export type Facet = 'tags' | 'state' | 'price' | 'height' | 'shortSide' | 'longSide';

/** What the filters ask of a listing, words and distance apart. A missing value meets no limit. */
export function limitsOf(filters: Filters): Partial<Record<Facet, Limit>> {
  const { tag, type, available, condition, priceMin, priceMax, maxHeight } = filters;
  const { shortSide, longSide } = sidesOf(filters.maxWidth, filters.maxDepth);
  const limits: Partial<Record<Facet, Limit>> = {};
  if (tag.length > 0) limits.tags = { $in: tagMixes(tag) };
  if (type || available || condition.length > 0) limits.state = { $in: states(filters) };
  if (priceMin !== undefined) limits.price = { $gte: priceMin };
  if (priceMax !== undefined) limits.price = { ...limits.price, $lte: priceMax };
  if (maxHeight !== undefined) limits.height = { $lte: maxHeight };
  if (shortSide !== undefined) limits.shortSide = { $lte: shortSide };
  if (longSide !== undefined) limits.longSide = { $lte: longSide };
  return limits;
}
