import { magnitude, withoutOwnCurrency } from './currency';
import type { Locale } from './locales';
import type { ErrorKey } from './messages';
import { decimalMarkIn, region, regionalLocale, type DecimalMark } from './region';

// Money is whole minor units, "cents", everywhere inside. Only this module knows how many make a
// unit: 100 in a euro, and 1 in a Chilean peso.

const centsPerUnit = (): number => 10 ** region().decimals;

/** From the currency's main unit, as the API and people give it. */
export const toCents = (units: number): number => Math.round(units * centsPerUnit());
/** To the currency's main unit, for the API and for URLs. */
export const fromCents = (cents: number): number => cents / centsPerUnit();
const isWholeAmount = (cents: number): boolean => cents % centsPerUnit() === 0;
export const roundTo = (cents: number, step: number): number => Math.round(cents / step) * step;

/** A round amount of about the worth of so many euros or dollars, for steps and thresholds. */
export const aboutWorth = (amount: number): number => Math.max(toCents(amount * magnitude()), 1);

export const maxPriceCents = (): number =>
  toCents(region().currency === 'EUR' ? 1_000_000 : 1_000_000_000);
/** People type a row of nines for "no limit". */
export const MAX_BOUND_CENTS = Number.MAX_SAFE_INTEGER;

const PLAIN = /^(\d*)(?:[.,'](\d*))?$/;
const GROUPED = /^([1-9]\d{0,2}([ .,'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,'](\d*))?$/;
/** Lakhs, `1,20,000`, and millions as Mexico and Colombia write them, `1'200.000`. */
const UNEVENLY_GROUPED = /^[1-9]\d?(?:,\d\d)+,\d{3}(?=\.|$)|^[1-9]\d{0,2}'\d{3}[.,]\d{3}(?!\d)/;
/** As in `30,-`, which says that there are no cents. */
const NO_CENTS = /(?<=\d)[.,'] ?[-–—]{1,2}$/;
const AMBIGUOUS = /^[1-9]\d{0,2}([.,])\d{3}$/;

export type PriceReading = { cents: number } | { problem: ErrorKey };

/** What the mark in `1.200` is, to someone whose decimal mark is known or not. */
function meaningOf(mark: string, decimalMark?: DecimalMark): 'thousands' | 'decimals' | undefined {
  const { decimals } = region();
  if (decimals >= 3 && mark === (decimalMark ?? '.')) return 'decimals';
  return decimalMark && (mark !== decimalMark || decimals === 0) ? 'thousands' : undefined;
}

/** As `readPrice`, for text whose decimal mark does not follow from a language. */
function readAmount(
  typed: string,
  decimalMark?: DecimalMark,
  most = maxPriceCents(),
): PriceReading {
  const written = withoutOwnCurrency(
    typed
      .replace(/[’‘´`′ʼ]/g, "'")
      .replace(/\s+/g, ' ')
      .trim(),
  );
  const text = written
    .replace(NO_CENTS, '')
    .replace(UNEVENLY_GROUPED, (units) => units.replace(/\D/g, ''));
  const mark = AMBIGUOUS.exec(written)?.[1];
  const meaning = mark && meaningOf(mark, decimalMark);
  if (mark && !meaning) return { problem: 'common.errors.priceAmbiguous' };

  const grouped = meaning === 'decimals' ? null : GROUPED.exec(text);
  const plain = PLAIN.exec(text);
  if (!/\d/.test(text) || (!grouped && !plain)) return { problem: 'common.errors.priceInvalid' };

  const units = (grouped?.[1] ?? plain?.[1] ?? '').replace(/\D/g, '');
  const fraction = ((grouped ? grouped[3] : plain?.[2]) ?? '').replace(/0+$/, '');
  const { decimals } = region();
  if (fraction.length > decimals) return { problem: 'common.errors.priceTooPrecise' };

  const cents = Number(units + fraction.padEnd(decimals, '0'));
  return cents > most ? { problem: 'common.errors.priceTooHigh' } : { cents };
}

/**
 * Reads a price as people type it. `1.200` and `1,200` are thousands only when readers of `locale`
 * write them so here. Zero passes, because it is a fair lower bound for a filter.
 */
export function readPrice(typed: string, locale?: Locale, most?: number): PriceReading {
  return readAmount(typed, locale && decimalMarkIn(locale), most);
}

/** As `readAmount`. With no mark known, `1.200` is thousands where no piece costs 1.2. */
export function readListedPrice(cell: string, decimalMark?: DecimalMark): PriceReading {
  const reading = readAmount(cell, decimalMark);
  if (!('problem' in reading) || reading.problem !== 'common.errors.priceAmbiguous') return reading;
  const thousands = readAmount(cell.replace(/(?<=\d)[.,](?=\d)/, ''));
  const isTooLittle = 'cents' in thousands && thousands.cents / 1000 < aboutWorth(1);
  return !decimalMark && (isTooLittle || region().decimals === 0) ? thousands : reading;
}

const decimalsOf = (cents: number): number => (isWholeAmount(cents) ? 0 : region().decimals);

/** An amount as a field holds it, which `readPrice` reads back. */
export function moneyAsTyped(cents: number, locale: Locale): string {
  return fromCents(cents).toFixed(decimalsOf(cents)).replace('.', decimalMarkIn(locale));
}

// Building a formatter costs far more than using one, and a list shows fifteen prices.
const formatters = new Map<string, Intl.NumberFormat>();

export function formatMoney(cents: number, locale: Locale): string {
  const [tag, { currency }, decimals] = [regionalLocale(locale), region(), decimalsOf(cents)];
  const key = `${tag}${currency}${decimals}`;
  const formatter =
    formatters.get(key) ??
    new Intl.NumberFormat(tag, {
      style: 'currency',
      currency,
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  formatters.set(key, formatter);
  return formatter.format(fromCents(cents));
}

const FREE: Record<Locale, string> = { en: 'Free', es: 'Gratis' };

/** A price that stands alone, as on a ticket. */
export function formatPriceOrFree(cents: number, locale: Locale): string {
  return cents === 0 ? FREE[locale] : formatMoney(cents, locale);
}

interface Asking {
  priceCents: number;
  quantity?: number;
}

const EACH: Record<Locale, string> = { en: ' each', es: '/ud.' };

/** What follows an advert's price to say that it is for one of several. Otherwise empty. */
export function eachMark({ priceCents, quantity = 1 }: Asking, locale: Locale): string {
  return quantity > 1 && priceCents > 0 ? EACH[locale] : '';
}

/** An advert's price, in plain text. */
export function formatAskingPrice(advert: Asking, locale: Locale): string {
  return formatPriceOrFree(advert.priceCents, locale) + eachMark(advert, locale);
}
