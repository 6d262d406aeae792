import { CM_PER, MAX_CM, scaleOf } from '@/lib/shared/measures';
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

export type DecimalMark = ',' | '.';

/** `45,50` or `1.200.000` shows what the mark is in `1.200`, unless other cells say the opposite. */
export function decimalMarkOf(cells: string[]): DecimalMark | undefined {
  const marks = new Set<DecimalMark>();
  for (const cell of cells) {
    const digits = /\d[\d.,]*\d/.exec(cell.slice(0, 40))?.[0] ?? '';
    if (/,\d\d?$|^\d+(\.\d{3}){2}/.test(digits)) marks.add(',');
    if (/\.\d\d?$|^\d+(,\d{3}){2}/.test(digits)) marks.add('.');
  }
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** In cents. `currency` is what the row or the heading says, for a cell that does not. */
export function readPriceCell(cell: string, currency = 'EUR', mark?: DecimalMark): Reading<number> {
  const named = currencyIn(cell) ?? currency;
  if (named !== 'EUR') return { problem: 'imports.remarks.currency', about: named };
  // Shops work a price out from its tax, and export more decimals than they charge.
  const text = spelledOut(cell).replace(/^\d+\.\d{4,}$/, (digits) => Number(digits).toFixed(2));
  const reading = readPrice(text, mark && (mark === ',' ? 'es' : 'en'));
  return 'cents' in reading ? { value: reading.cents } : reading;
}

const LENGTH = /^(\d*[.,]?\d+)\s*(\D*)$/;

export interface Length {
  /** 0 means not given. */
  cm: number;
  /** Neither its cell nor its heading has a unit, so centimetres are only assumed. */
  isBare: boolean;
}

/** `scale` is the heading's unit, for a cell that has none. */
export function readLength(cell: string, scale?: number, mark?: DecimalMark): Reading<Length> {
  const [, digits, unit] = LENGTH.exec(spelledOut(cell.slice(0, 40)).trim()) ?? [];
  const factor = unit ? scaleOf(unit) : scale;
  if (!digits || (unit && !factor)) return { problem: 'imports.remarks.lengthInvalid' };
  const grouping = (factor ?? 1) <= 1 && /^[1-9]\d{0,2}([.,])\d{3}$/.exec(digits)?.[1];
  if (grouping && factor !== CM_PER.mm && (!mark || mark === grouping))
    return { problem: 'imports.remarks.lengthAmbiguous' };
  const number = Number(digits.replace(/[.,]/, grouping ? '' : '.'));
  const cm = Number((number * (factor ?? 1)).toFixed(2));
  return cm > MAX_CM || (cm > 0 && cm < CM_PER.mm)
    ? { problem: 'imports.remarks.lengthInvalid' }
    : { value: { cm, isBare: !factor } };
}
