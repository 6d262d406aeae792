import { singleton } from '@/lib/platform/singleton';
import geonames from '../data/geonames.json';
import names from '../data/names.json';
import type { Place } from '../place';
import { nameKey, wordsOf } from '../words';

type Row = [id: number, name: string, latitude: number, longitude: number, population: number];

export interface Spelling {
  words: string[];
  key: string;
}

export interface Entry {
  place: Place;
  spellings: Spelling[];
  /** Words that tell namesakes apart: the province and, for a district, its city. */
  whereabouts: string[];
  isDistrict: boolean;
}

const OTHER_PROVINCE_NAMES: Partial<Record<string, string>> = {
  Álava: 'Araba',
  Alicante: 'Alacant',
  Bizkaia: 'Vizcaya Biscay',
  Gipuzkoa: 'Guipúzcoa',
  Girona: 'Gerona',
  'Illes Balears': 'Islas Baleares Balearic Islands Mallorca Majorca Menorca Ibiza',
  'Las Palmas': 'Gran Canaria Canarias Lanzarote Fuerteventura',
  Lleida: 'Lérida',
  Navarra: 'Nafarroa Navarre',
  Ourense: 'Orense',
  'Santa Cruz de Tenerife': 'Canarias',
  Sevilla: 'Seville',
};

function toEntry(region: string, [id, listed, latitude, longitude, population]: Row): Entry {
  const [name = listed, ...others] = (names as Record<string, string[]>)[id] ?? [];
  // A district is listed as `Gràcia (Barcelona)`.
  const [ownName = name, city] = name.split(' (');
  return {
    place: { id: String(id), name, region, latitude, longitude, population },
    spellings: [ownName, ...others].map((text) => ({ words: wordsOf(text), key: nameKey(text) })),
    whereabouts: wordsOf([region, OTHER_PROVINCE_NAMES[region], city].join(' ')),
    isDistrict: city !== undefined,
  };
}

/** Every place by id, biggest first. Built on first use. */
export function gazetteer(): Map<string, Entry> {
  return singleton('gazetteer', () => {
    const entries = Object.entries(geonames)
      .flatMap(([region, rows]) => rows.map((row) => toEntry(region, row as Row)))
      .sort((one, other) => other.place.population - one.place.population);
    return new Map(entries.map((entry) => [entry.place.id, entry]));
  });
}
