import type { Place } from '../place';
import { isParticle, nameKey, wordsOf } from './words';
import { gazetteer, type Spelling } from './gazetteer';

const MAX_SUGGESTIONS = 8;

// How well a name matches, as a factor on its population. A whole name beats a bigger town that
// merely starts so (Mora, Moralzarzal), yet three letters more likely begin a city than name a
// village.
const WEIGHTS = {
  whole: 200,
  phrase: 100,
  wholeButShort: 20,
  start: 10,
  laterWord: 1,
  scattered: 0.1,
};
const SHORT_NAME = 3;
// GeoNames gives no population for some villages.
const SMALLEST_POPULATION = 500;
// A name alone means the biggest of its namesakes only when that is so many times the next.
const DOMINANCE = 20;

interface Match {
  place: Place;
  score: number;
  isWholeName: boolean;
}

export function findTownOrProvince(id: string): Place | undefined {
  return gazetteer().get(id)?.place;
}

/** A town, never a province. */
export function findPlace(id: string): Place | undefined {
  const place = findTownOrProvince(id);
  return place?.kind === 'town' ? place : undefined;
}

/** Biggest first. */
export function allPlaces(): Place[] {
  return [...gazetteer().values()]
    .map((entry) => entry.place)
    .filter(({ kind }) => kind === 'town');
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

function weigh(query: Spelling, { words, text, key }: Spelling, everyWord: string[]): number {
  const [first = ''] = query.words;
  if (!words.some((word) => word.startsWith(first))) return 0;
  // An article may be left out, but `La Palma` is not `Palma`.
  if (key === query.key && text.length >= query.text.length) {
    return key.length > SHORT_NAME ? WEIGHTS.whole : WEIGHTS.wholeButShort;
  }
  if (query.text.includes(' ') && text.startsWith(query.text)) return WEIGHTS.phrase;
  if (allStart(query.words, words)) {
    return key.startsWith(first) || words[0]?.startsWith(first) ? WEIGHTS.start : WEIGHTS.laterWord;
  }
  if (!allStart(query.words, everyWord)) return 0;
  return query.key.startsWith(`${key} `) ? WEIGHTS.start : WEIGHTS.scattered;
}

function rank(query: Spelling): Match[] {
  const matches = [];
  for (const { spellings, everyWord, place, isDistrict } of gazetteer().values()) {
    const weight = Math.max(...spellings.map((spelling) => weigh(query, spelling, everyWord)));
    if (weight === 0) continue;
    // A district counts as the smallest of villages, so that it outranks no town named alike.
    const size = Math.max(isDistrict ? 0 : place.population, SMALLEST_POPULATION);
    const isWholeName = weight === WEIGHTS.whole || weight === WEIGHTS.wholeButShort;
    matches.push({ place, score: weight * size, isWholeName });
  }
  return matches.sort((one, other) => other.score - one.score);
}

function matchesOf(text: string): Match[] {
  const typed = wordsOf(text);
  // A last word like `la` may be the start of `Laredo`; only if nothing starts so is it dropped.
  const readings = [
    typed.filter((word, index) => !isParticle(word) || index === typed.length - 1),
    typed.filter((word) => !isParticle(word)),
  ];
  for (const words of readings.filter(({ length }) => length > 0)) {
    const matches = rank({ words, text: typed.join(' '), key: nameKey(text) });
    if (matches.length > 0) return matches;
  }
  return [];
}

/** Likeliest first. The name may be unfinished, or followed by its province. */
export function searchPlaces(text: string, { provinces = false } = {}): Place[] {
  return matchesOf(text)
    .filter(({ place }) => provinces || place.kind === 'town')
    .slice(0, MAX_SUGGESTIONS)
    .map(({ place }) => place);
}

/** The place that someone who typed `text` and chose nothing must have meant, if there is one. */
export function obviousPlace(text: string): Place | undefined {
  const [best, ...others] = matchesOf(text).filter(({ place }) => place.kind === 'town');
  if (!best || others.length === 0) return best?.place;
  const hasRival = others.some(
    ({ isWholeName, score }) => isWholeName && score * DOMINANCE > best.score,
  );
  return best.isWholeName && !hasRival ? best.place : undefined;
}
