import { LIKELY_CM, MAX_CM, scaleOf } from '@/lib/shared/measures';
import { readPrice } from '@/lib/shared/money';
import { measuresIn } from '@/lib/suggestions/measures/read';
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

const LENGTH = /^(\d+(?:[.,]\d+)?)\s*(\D*)$/;

/** In centimetres. `scale` is the heading's unit, for a cell that has none. 0 means not given. */
export function readLength(cell: string, scale?: number): Reading<number> {
  const [, digits, unit] = LENGTH.exec(spelledOut(cell).trim()) ?? [];
  const factor = unit ? scaleOf(unit) : scale;
  if (!digits || (unit && !factor)) return { problem: 'imports.remarks.lengthInvalid' };
  const number = Number(digits.replace(',', '.'));
  const mayBeThousands = /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) && (factor ?? 1) <= 1;
  if (mayBeThousands) return { problem: 'imports.remarks.lengthAmbiguous' };
  if (!factor && number < LIKELY_CM.least && !Number.isInteger(number)) {
    return { problem: 'imports.remarks.lengthAmbiguous' };
  }
  const centimetres = Math.round(number * (factor ?? 1) * 100) / 100;
  return centimetres > MAX_CM
    ? { problem: 'imports.remarks.lengthInvalid' }
    : { value: centimetres };
}

/** Width, depth and height, read as in a description. A cell that lacks one is refused. */
export function readMeasures(cell: string, scale?: number): Reading<number[]> {
  const { widthCm, depthCm, heightCm } = measuresIn({ description: cell, scale });
  return widthCm && depthCm && heightCm
    ? { value: [widthCm, depthCm, heightCm] }
    : { problem: 'imports.remarks.measuresUnclear' };
}
