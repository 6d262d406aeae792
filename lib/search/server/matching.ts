import { findPlace } from '@/lib/places/server/places';
import type { Filters } from '../filters';
import { clausesOf, satisfies, type Reading } from '../text/clauses';
import { keysOfText, WORD_MARK } from '../text/keys';
import { leadOf, withPairs } from '../text/pairs';
import { areaOf, cellOf, cellsAround, contains } from './area';
import { limitsOf, type Facet, type Limit } from './facets';
import { facetsOf, type Listable } from './listings';

/** An unfinished word is anchored by this many of its letters at most. */
const START_LETTERS = 4;

function isWithin(value: number | undefined, limit: Limit): boolean {
  const { $in, $gte = -Infinity, $lte = Infinity } = limit;
  return (
    typeof value === 'number' && value >= $gte && value <= $lte && $in?.includes(value) !== false
  );
}

/** A saved search may outlive its place. It then matches nothing, rather than failing. */
function placeIsGone({ near }: Filters): boolean {
  return !!near && !findPlace(near);
}

/** Tells whether a search, uncorrected, lists the advert. Reads no database. */
export function matcherOf(advert: Listable, reading?: Reading): (filters: Filters) => boolean {
  const facets = facetsOf(advert);
  const keys = keysOfText(advert.name);
  return (filters) => {
    const limits = Object.entries(limitsOf(filters)) as [Facet, Limit][];
    if (placeIsGone(filters) || !limits.every(([facet, limit]) => isWithin(facets[facet], limit))) {
      return false;
    }
    const area = areaOf(filters);
    if (area && !(advert.position && contains(area, advert.position))) return false;
    if (!filters.name) return true;
    return clausesOf(filters.name, reading).every((clause) => satisfies(keys, clause));
  };
}

/** The starts of the plain word that a key or pair ends in, shortest first. */
function startsOf(key: string): string[] {
  const [head, word = ''] = key.split(WORD_MARK);
  const letters = [...word].slice(0, START_LETTERS);
  return letters.map((_, at) => `${head}^${letters.slice(0, at + 1).join('')}`);
}

/**
 * Strings to index a saved search by: every advert that matches has one of them among its
 * `anchorsOfAdvert`. They hold for one `KEYS_VERSION`.
 */
export function anchorsOfSearch(filters: Filters, reading?: Reading): string[] {
  if (placeIsGone(filters)) return [];
  const clauses = clausesOf(filters.name ?? '', reading);
  if (clauses.length > 0) {
    const { keys, starts } = leadOf(clauses).lead;
    return [...keys, ...starts.flatMap((start) => startsOf(start).slice(-1))];
  }
  const area = areaOf(filters);
  const cells = area ? cellsAround(area) : [''];
  const tags = filters.tag.length > 0 ? filters.tag : [''];
  return cells.flatMap((cell) => tags.map((tag) => `@${cell}/${tag}/${filters.type ?? ''}`));
}

export function anchorsOfAdvert(advert: Listable): string[] {
  const keys = withPairs(keysOfText(advert.name));
  const cells = advert.position ? ['', cellOf(advert.position)] : [''];
  const wordless = cells.flatMap((cell) =>
    ['', ...advert.tags].flatMap((tag) =>
      ['', advert.type].map((type) => `@${cell}/${tag}/${type}`),
    ),
  );
  return [...new Set([...keys, ...keys.flatMap(startsOf), ...wordless])];
}
