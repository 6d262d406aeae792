import { readFileSync } from 'node:fs';
import { projectPath } from '@/lib/platform/project-path';
import { singleton } from '@/lib/platform/singleton';
import type { Place } from '../place';

export interface Entry {
  place: Place;
  /** The one to show comes first. */
  names: string[];
  /** Its own id, unless it is a village, estate or district of one. */
  municipalityId: string;
  /** The names of the areas that contain it. */
  areas: string[];
}

type Row = [
  id: string,
  within: string,
  latitude: string,
  longitude: string,
  population: string,
  name: string,
  ...otherNames: string[],
];

/** Read from disk, since an import would put a copy in every bundle. */
function linesById(file: string): Map<string, string> {
  return singleton(file, () => {
    const text = readFileSync(
      /* turbopackIgnore: true */ projectPath(`lib/places/data/${file}`),
      'utf8',
    );
    const lines = text.trimEnd().split(/\r?\n/);
    return new Map(lines.map((line) => [line.slice(0, line.indexOf('\t')), line]));
  });
}

/** Lines stay text until one is asked for: as objects they would take ten times the memory. */
export function entryOf(id: string): Entry | undefined {
  const line = linesById('places.tsv').get(id);
  if (!line) return undefined;
  const [, within, latitude, longitude, population, name, ...otherNames] = line.split('\t') as Row;
  const parent = entryOf(within);
  return {
    place: {
      id,
      kind: parent ? 'town' : 'province',
      name,
      region: parent?.place.region ?? name,
      provinceId: parent?.place.provinceId ?? id,
      latitude: Number(latitude),
      longitude: Number(longitude),
      population: Number(population),
    },
    names: [name, ...otherNames],
    municipalityId: parent?.place.kind === 'town' ? within : id,
    areas: parent ? [...parent.names, ...parent.areas] : [within, 'España Spain'],
  };
}

/** Provinces, then towns from the biggest. */
export function* everyRow(): Generator<{ id: string; population: number; names: string[] }> {
  for (const [id, line] of linesById('places.tsv')) {
    const [, , , , population, ...names] = line.split('\t');
    yield { id, population: Number(population), names };
  }
}

/** The ids of the towns whose postcode starts so, each postcode's main town first. */
export function idsAtPostcode(start: string): string[] {
  const postcodes = linesById('postcodes.tsv');
  const idsAt = (code: string): string[] => postcodes.get(code)?.split('\t').slice(1) ?? [];
  if (postcodes.has(start)) return idsAt(start);
  const codes = [...postcodes.keys()].filter((code) => code.startsWith(start));
  return [...new Set(codes.flatMap((code) => idsAt(code).slice(0, 1)))];
}
