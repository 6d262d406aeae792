import { readPrice } from '@/lib/shared/money';
import type { Reading } from './remark';

const SYMBOLS: Record<string, string> = { $: 'USD', '£': 'GBP', '¥': 'JPY' };
const CODES = new Set(Intl.supportedValuesOf('currency'));

/** The code of the currency that a price, a heading or a cell of its own names, if any. */
export function currencyIn(text: string): string | undefined {
  if (/€|(?<![a-z])eur(os?)?(?![a-z])/i.test(text)) return 'EUR';
  const isCodeAlone = /^[\d\s.,]*[a-z]{3}[\d\s.,]*$/i.test(text);
  const words = (isCodeAlone ? text.toUpperCase() : text).match(/(?<![A-Z])[A-Z]{3}(?![A-Z])/g);
  const symbol = /\p{Sc}/u.exec(text)?.[0];
  return words?.find((word) => CODES.has(word)) ?? (symbol && (SYMBOLS[symbol] ?? symbol));
}

/** Spreadsheets write `4.55E+01` for 45.5 when a column is narrow. */
function spelledOut(cell: string): string {
  const text = cell.normalize('NFKC');
  return /^\d([.,]\d+)?e[+-]?\d$|^\d([.,]\d+)?e[+-]0\d$/i.test(text)
    ? String(Number(text.replace(',', '.')))
    : text;
}

/** In cents. `currency` is what the row or the heading says, for a cell that does not. */
export function readPriceCell(cell: string, currency = 'EUR'): Reading<number> {
  const named = currencyIn(cell) ?? currency;
  if (named !== 'EUR') return { problem: 'imports.remarks.currency', about: named };
  const reading = readPrice(spelledOut(cell));
  return 'cents' in reading ? { value: reading.cents } : reading;
}

const UNITS: [RegExp, number][] = [
  [/^(cms?|centimet(ros?|res?|ers?))$/, 1],
  [/^(mm|mil+imet(ros?|res?|ers?))$/, 0.1],
  [/^(m|mts?|met(ros?|res?|ers?))$/, 100],
  [/^(in|inch(es)?|pulg(adas?)?|"|''|”|′′)$/, 2.54],
  [/^(ft|feet|foot|pies?|')$/, 30.48],
];

/** How many centimetres the unit is. */
export function scaleOf(unit: string): number | undefined {
  return UNITS.find(([spelling]) => spelling.test(unit.toLowerCase().replace(/\.$/, '')))?.[1];
}

const LENGTH = /^(\d+(?:[.,]\d+)?)\s*(\D*)$/;
/** With no unit, a fraction under this is likelier to be metres than centimetres. */
const MOST_METRES = 5;
const MOST_CM = 2000;

/** In centimetres. `scale` is the heading's unit, for a cell that has none. 0 means not given. */
export function readLength(cell: string, scale?: number): Reading<number> {
  const [, digits, unit] = LENGTH.exec(spelledOut(cell).trim()) ?? [];
  const factor = unit ? scaleOf(unit) : scale;
  if (!digits || (unit && !factor)) return { problem: 'imports.remarks.lengthInvalid' };
  const number = Number(digits.replace(',', '.'));
  const mayBeThousands = /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) && (factor ?? 1) <= 1;
  if (mayBeThousands) return { problem: 'imports.remarks.lengthAmbiguous' };
  if (!factor && number < MOST_METRES && !Number.isInteger(number)) {
    return { problem: 'imports.remarks.lengthAmbiguous' };
  }
  const centimetres = Math.round(number * (factor ?? 1) * 100) / 100;
  return centimetres > MOST_CM
    ? { problem: 'imports.remarks.lengthInvalid' }
    : { value: centimetres };
}

/** `120 x 60 x 75 cm`, as width, depth and height. Two alone could be any two, so are refused. */
export function readMeasures(cell: string, scale?: number): Reading<number[]> {
  const parts = cell.split(/\s*[x×*]\s*/i);
  if (parts.length !== 3) return { problem: 'imports.remarks.measuresUnclear' };
  const sharedScale = scaleOf(LENGTH.exec(parts[2] ?? '')?.[2] ?? '') ?? scale;
  const lengths: number[] = [];
  for (const part of parts) {
    const reading = readLength(part, sharedScale);
    if ('problem' in reading) return reading;
    lengths.push(reading.value);
  }
  return { value: lengths };
}
