import type { Place } from '../place';
import { entryOf, everyRow } from './gazetteer';
import { matchesOfPostcode } from './postcodes';
import { matchesOfName, type Match } from './ranking';
import { spellOut, wordsOf } from './words';

const MAX_SUGGESTIONS = 8;
// A bare name means the biggest town of that name only if it is this many times the next.
const DOMINANCE = 20;

interface Suggestions {
  /** Likeliest first. */
  places: Place[];
  /** The first place, if the text can mean no other. */
  obvious?: Place;
}

export function findTownOrProvince(id: string): Place | undefined {
  return entryOf(id)?.place;
}

/** A town, never a province. */
export function findPlace(id: string): Place | undefined {
  const place = findTownOrProvince(id);
  return place?.kind === 'town' ? place : undefined;
}

/** Every town whose population is known, biggest first. That leaves out most villages. */
export function allPlaces(): Place[] {
  const places = [];
  for (const { id, population } of everyRow()) {
    if (population === 0) break;
    const place = findPlace(id);
    if (place) places.push(place);
  }
  return places;
}

/** A town itself, or for a village, estate or district, the town that it is part of. */
export function municipalityOf(id: string): Place | undefined {
  return findPlace(entryOf(id)?.municipalityId ?? '');
}

/** Biggest first. */
export function allMunicipalities(): Place[] {
  return allPlaces().filter(({ id }) => entryOf(id)?.municipalityId === id);
}

export function allProvinces(): Place[] {
  const provinces = [];
  for (const { id } of everyRow()) {
    const place = findTownOrProvince(id);
    if (place?.kind !== 'province') break;
    provinces.push(place);
  }
  return provinces;
}

function isObvious(best: Match, others: Match[]): boolean {
  const isTown = ({ place }: Match): boolean => place.kind === 'town' && place.population > 0;
  const meant = others.filter(({ fit }) => fit !== 'slip');
  if (best.fit !== 'whole') return best.fit === 'part' && isTown(best) && meant.length === 0;
  // A hamlet or a province does not make a town's name ambiguous.
  const rivals = meant.filter((other) => other.fit === 'whole' && (isTown(other) || !isTown(best)));
  return rivals.every(({ score }) => score * DOMINANCE <= best.score);
}

/** For a name, a postcode or both. */
export function suggestPlaces(typed: string, { provinces = false } = {}): Suggestions {
  const text = spellOut(typed);
  const matches = matchesOfPostcode(text) ?? matchesOfName(wordsOf(text));
  const offered = matches.filter(({ place }) => provinces || place.kind === 'town');
  const [best, ...others] = matches;
  return {
    places: offered.slice(0, MAX_SUGGESTIONS).map(({ place }) => place),
    obvious: best && best === offered[0] && isObvious(best, others) ? best.place : undefined,
  };
}

/** The towns that a text may mean, likeliest first. */
export function searchPlaces(text: string): Place[] {
  return suggestPlaces(text).places;
}

export function obviousPlace(text: string): Place | undefined {
  return suggestPlaces(text).obvious;
}
