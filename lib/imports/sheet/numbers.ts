import { currencyIn, withoutOwnCurrency } from '@/lib/shared/currency';
import { CM_PER, MAX_CM, readCentimetres, scaleOf, siteScale } from '@/lib/shared/measures';
import { readListedPrice, toCents } from '@/lib/shared/money';
import { region, type DecimalMark } from '@/lib/shared/region';
import type { Reading } from './remark';

/** A sign with no letters beside it, which several currencies may share. */
const BARE_SIGN = /(?<!\p{L})\p{Sc}(?!\p{L})/gu;

/** The currency that the first of these texts names. A code anywhere outranks a bare sign. */
export function currencyAmong(texts: string[]): string | undefined {
  const named = (text: string): string | undefined => (text ? currencyIn(text) : undefined);
  return [...texts.map((text) => text.replace(BARE_SIGN, '')), ...texts].map(named).find(Boolean);
}

/** A column of currencies may also spell one out, and what it says is never taken for the site's. */
export function currencyOfCell(cell: string): string {
  return cell && !withoutOwnCurrency(cell) ? region().currency : (currencyIn(cell) ?? cell);
}

/** Spreadsheets write `4.55E+01` for 45.5 when a column is narrow. */
function spelledOut(cell: string): string {
  const text = cell.normalize('NFKC');
  return /^\d([.,]\d+)?e[+-]?\d$|^\d([.,]\d+)?e[+-]0\d$/i.test(text)
    ? String(Number(text.replace(',', '.')))
    : text;
}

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

/** A bare number, or a feed's with its currency code. There `1.200` may be a program's 1.2. */
const AS_PROGRAMS_WRITE = /^[\d.]+( [A-Z]{3})?$/;

/** Whether `1,200` is thousands as the country writes them. */
function isGroupedAsHere(cell: string, digits: string): boolean {
  const { language } = new Intl.Locale(`und-${region().country}`).maximize();
  const mark = (0.5).toLocaleString(`${language}-${region().country}-u-nu-latn`).charAt(1);
  return !digits.includes(mark) && (mark === '.' || !AS_PROGRAMS_WRITE.test(cell.trim()));
}

/** Failing that, a `1,200` that can only be thousands here shows what the mark is in `12,500`. */
export function decimalMarkOfPrices(cells: string[]): DecimalMark | undefined {
  const grouped = [...new Set(cells)].filter((cell) => {
    const digits = /^\D*([1-9]\d{0,2}[.,]\d{3})\D*$/.exec(cell)?.[1] ?? '';
    if (digits && region().decimals < 3 && isGroupedAsHere(cell, digits)) return true;
    const reading = readListedPrice(digits);
    return 'cents' in reading && reading.cents === toCents(Number(digits.replace(/\D/, '')));
  });
  const marks = new Set(grouped.map((cell) => (/\d,\d/.test(cell) ? '.' : ',')));
  return decimalMarkOf(cells) ?? (marks.size === 1 ? [...marks][0] : undefined);
}

/** In cents, whatever its currency is said to be. */
export function readPriceCell(cell: string, mark?: DecimalMark): Reading<number> {
  const text = spelledOut(cell);
  // Shops work a price out from its tax, and export more decimals than they charge.
  const reading = /^\d+\.\d{4,}$/.test(text)
    ? readListedPrice(Number(text).toFixed(region().decimals), '.')
    : readListedPrice(text, mark);
  return 'cents' in reading ? { value: reading.cents } : reading;
}

const LENGTH = /^(\d*[.,]?\d+)\s*(\D*)$/;

export interface Length {
  /** 0 means not given. */
  cm: number;
  /** Neither its cell nor its heading has a unit, so the site's is only assumed. */
  isBare: boolean;
}

/** `scale` is the heading's unit, for a cell that has none. */
export function readLength(cell: string, scale?: number, mark?: DecimalMark): Reading<Length> {
  const [, digits, unit] = LENGTH.exec(spelledOut(cell.slice(0, 40)).trim()) ?? [];
  const factor = unit ? scaleOf(unit) : (scale ?? siteScale());
  if (!digits || !factor) {
    // As in a form: `31 1/2` or `5 ft 6`.
    const cm = readCentimetres(cell.slice(0, 40), scale ?? siteScale());
    const isBare = !scale && /^[\d\s/-]+\p{No}?$/u.test(cell);
    return cm ? { value: { cm, isBare } } : { problem: 'imports.remarks.lengthInvalid' };
  }
  const grouping = factor <= 1 && /^[1-9]\d{0,2}([.,])\d{3}$/.exec(digits)?.[1];
  if (grouping && factor !== CM_PER.mm && (!mark || mark === grouping))
    return { problem: 'imports.remarks.lengthAmbiguous' };
  const number = Number(digits.replace(/[.,]/, grouping ? '' : '.'));
  const cm = Number((number * factor).toFixed(2));
  return cm > MAX_CM || (cm > 0 && cm < CM_PER.mm)
    ? { problem: 'imports.remarks.lengthInvalid' }
    : { value: { cm, isBare: !unit && !scale } };
}
