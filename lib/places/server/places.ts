import type { Place } from '../place';
import { isParticle, nameKey, wordsOf } from '../words';
import { gazetteer, type Entry, type Spelling } from './gazetteer';

const MAX_SUGGESTIONS = 8;

// How well a name matches, as a factor on its population. A whole name beats a far bigger town
// that merely starts so (Sada, Sádaba), yet three letters more likely begin a city than name a
// village (Mad, Val).
const WEIGHTS = { whole: 200, wholeButShort: 20, start: 10, laterWord: 1, withProvince: 0.1 };
const SHORT_NAME = 3;
// GeoNames gives no population for some villages.
const SMALLEST_POPULATION = 500;

interface Query {
  words: string[];
  key: string;
}

export function findPlace(id: string): Place | undefined {
  return gazetteer().get(id)?.place;
}

/** Biggest first. */
export function allPlaces(): Place[] {
  return [...gazetteer().values()].map((entry) => entry.place);
}

/** Whether each typed word starts a different one of `words`. */
function allStart(typed: string[], words: string[]): boolean {
  let unused = words;
  return typed.every((start) => {
    const found = unused.findIndex((word) => word.startsWith(start));
    if (found >= 0) unused = unused.toSpliced(found, 1);
    return found >= 0;
  });
}

function weigh(query: Query, { words, key }: Spelling, whereabouts: string[]): number {
  const [first = ''] = query.words;
  if (!words.some((word) => word.startsWith(first))) return 0;
  if (key === query.key) return key.length > SHORT_NAME ? WEIGHTS.whole : WEIGHTS.wholeButShort;
  if (allStart(query.words, words)) {
    return key.startsWith(first) || words[0]?.startsWith(first) ? WEIGHTS.start : WEIGHTS.laterWord;
  }
  if (!allStart(query.words, [...words, ...whereabouts])) return 0;
  return query.key.startsWith(`${key} `) ? WEIGHTS.start : WEIGHTS.withProvince;
}

function rank(query: Query): { entry: Entry; score: number }[] {
  const matches = [];
  for (const entry of gazetteer().values()) {
    const { spellings, whereabouts, place } = entry;
    const weight = Math.max(...spellings.map((spelling) => weigh(query, spelling, whereabouts)));
    if (weight === 0) continue;
    // A district counts as the smallest of villages, so that it outranks no town named alike.
    const size = entry.isDistrict ? 0 : place.population;
    matches.push({ entry, score: weight * Math.max(size, SMALLEST_POPULATION) });
  }
  return matches.sort((one, other) => other.score - one.score);
}

/** Likeliest first. The name may be unfinished, or followed by its province. */
export function searchPlaces(text: string): Place[] {
  const typed = wordsOf(text);
  const key = nameKey(text);
  // A last word like `la` may be the start of `Laredo`; only if nothing starts so is it dropped.
  const readings = [
    typed.filter((word, index) => !isParticle(word) || index === typed.length - 1),
    typed.filter((word) => !isParticle(word)),
  ];
  for (const words of readings) {
    const matches = words.length > 0 ? rank({ words, key }) : [];
    if (matches.length > 0)
      return matches.slice(0, MAX_SUGGESTIONS).map(({ entry }) => entry.place);
  }
  return [];
}
