import { singleton } from '@/lib/platform/singleton';
import additions from '../data/additions.json';
import geonames from '../data/geonames.json';
import names from '../data/names.json';
import provinces from '../data/provinces.json';
import type { Place } from '../place';
import { nameKey, wordsOf } from './words';

type Row = [
  id: number | string,
  name: string,
  latitude: number,
  longitude: number,
  population: number,
];

export interface Spelling {
  words: string[];
  /** The words joined, articles included. */
  text: string;
  key: string;
}

interface Entry {
  place: Place;
  spellings: Spelling[];
  /** Of all its names, its province, its country and a district's city. */
  everyWord: string[];
  isDistrict: boolean;
}

function toSpelling(name: string): Spelling {
  const words = wordsOf(name);
  return { words, text: words.join(' '), key: nameKey(name) };
}

function toEntry(region: string, [id, listed, latitude, longitude, population]: Row): Entry {
  const [name = listed, ...others] = (names as Record<string, string[]>)[id] ?? [];
  // A district is listed as `Gràcia (Barcelona)`.
  const [ownName = name, city] = name.split(' (');
  const spellings = [ownName, ...others].map(toSpelling);
  const [code, regionNames = []] =
    Object.entries(provinces).find(([, [own]]) => own === region) ?? [];
  const whereabouts = [...regionNames, city, 'España Spain'].join(' ');
  return {
    place: {
      id: String(id),
      kind: 'town',
      name,
      region,
      provinceId: `province-${code}`,
      latitude,
      longitude,
      population,
    },
    spellings,
    everyWord: [...new Set(spellings.flatMap(({ words }) => words)), ...wordsOf(whereabouts)],
    isDistrict: city !== undefined,
  };
}

/** Every place by id, biggest first. Built on first use. */
export function gazetteer(): Map<string, Entry> {
  return singleton('gazetteer', () => {
    const entries = [...Object.entries(geonames), ...Object.entries(additions)]
      .flatMap(([region, rows]) => rows.map((row) => toEntry(region, row as Row)))
      .sort((one, other) => other.place.population - one.place.population);
    const wholeProvinces = Object.entries(provinces).map(([code, ownNames]): Entry => {
      const id = `province-${code}`;
      const { place } = entries.find((entry) => entry.place.provinceId === id) as Entry;
      return {
        place: { ...place, id, kind: 'province', name: place.region },
        spellings: ownNames.map(toSpelling),
        everyWord: ownNames.flatMap(wordsOf),
        isDistrict: false,
      };
    });
    return new Map([...entries, ...wholeProvinces].map((entry) => [entry.place.id, entry]));
  });
}
