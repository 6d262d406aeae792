// Writes data/world from GeoNames' lists. See ../README.md.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { groupBy } from '@/lib/shared/lists';
import { nearestTo } from '../distance';
import { spellingOf } from '../server/words';
import localNames from './names.json';
import { readSources, type Town } from './sources';

type Row = [
  id: string,
  within: string,
  latitude: number,
  longitude: number,
  population: number,
  ...names: string[],
];

/** Their first level is too wide to tell namesakes apart, so it becomes the communities. */
const BY_COUNTY = ['GB', 'IE'];
const WELL_KNOWN = 20_000;
const TITLE =
  /^(?:(?:Royal |Metropolitan |City and )?(?:Borough|County|City|District|Region|Province|Department|State|Municipality) of (?!Columbia)|County )| (?:County Borough|City and County Council|Council|Province|Department|Region|State|County|District|Governorate|Municipality|Parish)$/i;

const { townsByCountry, areaNames } = readSources(process.argv[2] ?? 'node_modules');
const areaKeys = new Set(
  [...areaNames].flatMap(([code, name]) =>
    code.split('.').length === 2 ? `${code.slice(0, 2)} ${spellingOf(name).key}` : [],
  ),
);

/** As they are called there, if that is not what GeoNames has. */
function localNamesOf(
  country: string,
  kind: 'towns' | 'areas',
  name: string,
): string[] | undefined {
  const listed: Partial<Record<string, Partial<Record<typeof kind, Record<string, string>>>>> =
    localNames;
  return listed[country]?.[kind]?.[name]?.split('|');
}

function namesOfArea(code: string): string[] {
  const [country = '', ...levels] = code.split('.');
  const listed = areaNames.get(code);
  if (!listed) return [new Intl.DisplayNames('en', { type: 'region' }).of(country) ?? country];
  const name = listed.replace(TITLE, '');
  const names = localNamesOf(country, 'areas', listed) ??
    localNamesOf(country, 'areas', name) ?? [name];
  return country === 'US' && levels.length === 1 ? [...names, ...levels] : names;
}

/** GeoNames' other names are in every language, so only dates and short forms are kept: `9 de Julio`, `León`. */
function namesOfTown({ name, otherNames, population, admin1 }: Town): string[] {
  const local = population > WELL_KNOWN && localNamesOf(admin1.slice(0, 2), 'towns', name);
  // `Oklahoma` and `Morelos` are states, whatever towns have them in their names.
  const isArea = (other: string): boolean =>
    other === areaNames.get(admin1)
      ? name.endsWith(' City')
      : areaKeys.has(`${admin1.slice(0, 2)} ${spellingOf(other).key}`);
  const isShortForm = (other: string): boolean =>
    other.length > 3 && ` ${name} `.includes(` ${other} `) && !isArea(other);
  const names = [
    ...(local || []),
    name,
    name.replace(/\bSt\.? /, 'Saint ').replace(/^Mt\.? /, 'Mount '),
    ...otherNames.filter((other) => /^\d+ de \p{Lu}/u.test(other)),
    ...(population > WELL_KNOWN ? otherNames.filter(isShortForm) : []),
  ];
  return [...groupBy(names, (one) => spellingOf(one).key).values()].map(([first = '']) => first);
}

const idOf = (kind: string, code: string): string =>
  `${kind}-${code.replace(/\.$/, '').replaceAll('.', '-')}`;
const rounded = (degrees: number): number => Math.round(degrees * 1000) / 1000;

/** An area has the position of its biggest town, and the people of them all. */
function areaRow(id: string, within: string, code: string, towns: Town[]): Row {
  const [{ latitude, longitude }] = towns as [Town];
  const people = towns.reduce((sum, { population }) => sum + population, 0);
  return [id, within, rounded(latitude), rounded(longitude), people, ...namesOfArea(code)];
}

function townRows(provinceId: string, towns: Town[]): Row[] {
  const seen = new Set<string>();
  return towns.map((town) => {
    const [name = '', ...others] = namesOfTown(town);
    const county = seen.has(name) && areaNames.get(town.admin2);
    seen.add(name);
    const shown = county ? `${name} (${county})` : name;
    return [
      town.id,
      provinceId,
      rounded(town.latitude),
      rounded(town.longitude),
      town.population,
      shown,
      ...others,
    ];
  });
}

function rowsOf(country: string, towns: Town[]): Row[] {
  const isByCounty = BY_COUNTY.includes(country);
  const inCounties = towns.filter(({ admin2 }) => isByCounty && areaNames.has(admin2));
  const codeOf = (town: Town): string => {
    if (!isByCounty) return areaNames.has(town.admin1) ? town.admin1 : country;
    return (areaNames.has(town.admin2) ? town : (nearestTo(town, inCounties) ?? town)).admin2;
  };
  const communities = [...groupBy(inCounties, ({ admin1 }) => admin1)].map(([code, some]) =>
    areaRow(idOf('community', code), '', code, some),
  );
  // Areas of one name are one: Dublin has four councils.
  const provinces = [...groupBy(towns, (town) => namesOfArea(codeOf(town)).join()).values()];
  return communities.concat(
    provinces.flatMap((some) => {
      const [code = ''] = some.map(codeOf);
      const id = idOf('province', code);
      const within = isByCounty ? idOf('community', code.slice(0, code.lastIndexOf('.'))) : '';
      return [areaRow(id, within, code, some), ...townRows(id, some)];
    }),
  );
}

/** Adverts and saved searches hold ids, so a row that the sources have lost stays. */
function withEarlier(file: string, rows: Row[]): string[] {
  const earlier = existsSync(file) ? gunzipSync(readFileSync(file)).toString().split('\n') : [];
  const lines = [...earlier.map((line) => line.split('\t')), ...rows.map((row) => row.map(String))];
  const isArea = ([id = '']: string[]): number => Number(/^(community|province)-/.test(id));
  return [...new Map(lines.map((line) => [line[0], line])).values()]
    .sort((one, other) => isArea(other) - isArea(one) || Number(other[4]) - Number(one[4]))
    .map((line) => line.join('\t'));
}

for (const [country, towns] of townsByCountry) {
  if (country === 'ES') continue;
  const file = `lib/places/data/world/${country}.tsv.gz`;
  const rows = rowsOf(
    country,
    towns.toSorted((one, other) => other.population - one.population),
  );
  writeFileSync(file, gzipSync(withEarlier(file, rows).join('\n'), { level: 9 }));
}
