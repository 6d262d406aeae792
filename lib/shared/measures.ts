import type { Locale } from './locales';
import { decimalMarkIn, formatNumber, region, type Region } from './region';

// Lengths are centimetres and distances kilometres, everywhere inside and in the API. Only this
// module knows which units the site shows.

export const MAX_CM = 2000;
/** Outside these, a number with no unit was more likely meant in another. */
export const LIKELY_CM = { least: 5, most: 500 };

export const CM_PER = { mm: 0.1, cm: 1, m: 100, inch: 2.54, foot: 30.48 } as const;

const SPELLINGS: Record<keyof typeof CM_PER, string> = {
  mm: 'mm|mill?[ií]met(?:er|re|ro)s?',
  cm: 'cms?|cent[ií]met(?:er|re|ro)s?',
  m: 'm|mts?|met(?:er|re|ro)s?',
  inch: `in|inch(?:e?s)?|pulg(?:adas?)?|"|''|”|′′`,
  foot: `ft|feet|foot|pies?|'`,
};

/** For a regular expression: any unit of length, in lower case. */
export const ANY_UNIT: string = Object.values(SPELLINGS).join('|');

const SYSTEMS = {
  cm: {
    length: { scale: CM_PER.cm, symbol: { en: 'cm', es: 'cm' }, larger: 'm', smaller: 'mm' },
    distance: { scale: 1, symbol: 'km', radii: [5, 10, 25, 50, 100, 200], usualRadius: 25 },
  },
  in: {
    length: { scale: CM_PER.inch, symbol: { en: 'in', es: 'pulg.' }, larger: 'ft', smaller: 'cm' },
    distance: {
      scale: 1.609344,
      symbol: 'mi',
      radii: [2, 5, 10, 15, 25, 50, 100],
      usualRadius: 15,
    },
  },
};

const system = (): (typeof SYSTEMS)[Region['units']] => SYSTEMS[region().units];
const toNearestPart = (parts: number, number: number): number => Math.round(number * parts) / parts;
const toHundredths = (number: number): number => toNearestPart(100, number);

/** How many centimetres the unit is. */
export function scaleOf(unit: string): number | undefined {
  const names = Object.keys(CM_PER) as (keyof typeof CM_PER)[];
  const name = names.find((one) => new RegExp(`^(?:${SPELLINGS[one]})\\.?$`, 'i').test(unit));
  return name && CM_PER[name];
}

/** How many centimetres a number with no unit stands for, in this site's forms and sheets. */
export const siteScale = (): number => system().length.scale;

const FRACTION = /(?:(\d+)[\s-]+)?(\d\d?)\/(2|4|8|16)(?!\d)/;
const FEET_AND_INCHES = new RegExp(
  `^(\\d\\d?)\\s*(${SPELLINGS.foot})\\.?[\\s-]*(\\d\\d?(?:[.,]\\d+)?)\\s*(${SPELLINGS.inch})?\\.?$`,
);

/** Writes `31 1/2"` and `2' 7½` as `31.5in`. */
function plainImperial(typed: string, scale: number): string {
  const text = typed
    .replace(/[¼½¾⅛⅜⅝⅞]/, (sign) => ` ${sign.normalize('NFKD').replace('⁄', '/')}`)
    .replace(FRACTION, (_, whole = 0, over, under) => String(Number(whole) + over / under))
    .replace(/["“”″]|''/, 'in')
    .trim();
  const [, feet, mark, inches = '', inchMark] = FEET_AND_INCHES.exec(text) ?? [];
  // Where centimetres are the custom, `82'5` is a decimal.
  const isDecimal = mark === "'" && !inchMark && scale !== CM_PER.inch;
  if (!feet || isDecimal) return text.replace(/'$/, 'ft');
  const rest = Number(inches.replace(',', '.'));
  return rest < 12 ? `${toNearestPart(10_000, Number(feet) * 12 + rest)}in` : '';
}

function partsOf(typed: string, scale: number): { number: string; unit: string } {
  const text = plainImperial(typed.toLowerCase().replace(/[’‘´`′ʼ]/g, "'"), scale)
    .replace(/[',]/g, '.')
    .replace(/^(?=\.\d)/, '0')
    .replace(/^(\d+)\s*m\s*(\d\d)(\s*cm)?$/, '$1.$2m')
    .replace(/^([1-9]\d?)[.\s](\d{3})\s*(?=mm|mil)/, '$1$2');
  const [, number = '', unit = ''] = /^(\d+(?:\.\d{1,4})?)\s*(?:(\p{L}+)\.?)?$/u.exec(text) ?? [];
  return { number, unit };
}

/**
 * Reads `82,5`, `120cm`, `1,20 m`, `31 1/2"` or `5 ft 6`. A bare number has `scale` centimetres to
 * the unit. `1.200` cm is refused: it may mean thousands.
 */
export function readCentimetres(typed: string, scale: number = CM_PER.cm): number | undefined {
  const { number, unit } = partsOf(typed, scale);
  const factor = unit ? scaleOf(unit) : scale;
  if (!factor || (factor === CM_PER.cm && /\.\d{3}/.test(number))) return undefined;
  const centimetres = toHundredths(Number(number) * factor);
  return centimetres >= 0.1 && centimetres <= MAX_CM ? centimetres : undefined;
}

/** The centimetres that were typed into a form, where a bare number is in the site's unit. */
export function readLength(typed: string): number | undefined {
  return readCentimetres(typed, siteScale());
}

/** The unit that a bare number was probably meant in, when the site's is implausible. */
export function likelierUnit(typed: string): string | undefined {
  const { scale, larger, smaller } = system().length;
  const centimetres = readLength(typed);
  if (partsOf(typed, scale).unit || !centimetres) return undefined;
  if (centimetres < LIKELY_CM.least) return larger;
  return centimetres > LIKELY_CM.most ? smaller : undefined;
}

/** The number in the site's unit that was stored as these centimetres, if one could have been. */
function numberTyped(centimetres: number): number | undefined {
  const scale = siteScale();
  return [100, 16]
    .map((parts) => toNearestPart(parts, centimetres / scale))
    .find((number) => toHundredths(number * scale) === toHundredths(centimetres));
}

/** A length in the site's unit: as it was typed, or to a tenth if it came in another unit. */
export function inSiteUnit(centimetres: number): number {
  return numberTyped(centimetres) ?? toNearestPart(10, centimetres / siteScale());
}

/** Never grouped, so that a field reads it back. */
function digitsOf(number: number, locale: Locale): string {
  return String(number).replace('.', decimalMarkIn(locale));
}

/** For a field's label. */
export function lengthUnit(locale: Locale): string {
  return system().length.symbol[locale];
}

/** Without its unit, for a drawing. */
export function lengthNumber(centimetres: number, locale: Locale): string {
  return digitsOf(inSiteUnit(centimetres), locale);
}

/** `48 in`, or for several, `120 × ? × 75 cm`. */
export function formatLength(centimetres: number | (number | undefined)[], locale: Locale): string {
  const numbers = [centimetres]
    .flat()
    .map((one) => (one === undefined ? '?' : lengthNumber(one, locale)));
  return `${numbers.join(' × ')} ${lengthUnit(locale)}`;
}

/** A length as a field holds it, which `readLength` reads back exactly and without asking. */
export function lengthAsTyped(centimetres: number | undefined, locale: Locale): string {
  if (centimetres === undefined) return '';
  const number = numberTyped(centimetres);
  if (number === undefined) return `${digitsOf(centimetres, locale)} cm`;
  const text = digitsOf(number, locale);
  return likelierUnit(text) ? `${text} ${lengthUnit(locale)}` : text;
}

/** To a tenth of the site's unit, as for a radius. */
export function formatDistance(kilometres: number, locale: Locale): string {
  const { scale, symbol } = system().distance;
  return `${formatNumber(toNearestPart(10, kilometres / scale) || 0.1, locale)} ${symbol}`;
}

/** In whole units: distances run between the centres of towns, so a decimal would promise too much. */
export function formatRoughDistance(kilometres: number, locale: Locale): string {
  const { scale } = system().distance;
  return formatDistance(Math.max(1, Math.round(kilometres / scale)) * scale, locale);
}

/** The kilometres, to the API's two decimals, of a distance in the site's unit. */
export function toKilometres(distance: number): number {
  return toHundredths(distance * system().distance.scale);
}

/** The radii to choose from, which are round numbers in the site's unit. */
export const radiiKm = (): number[] => system().distance.radii.map(toKilometres);

/** The one of `radiiKm` that a page takes when none was chosen. */
export const usualRadiusKm = (): number => toKilometres(system().distance.usualRadius);
