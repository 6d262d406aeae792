import { REGIONAL_LOCALES, type Locale } from './locales';
import type { ErrorKey } from './messages';

// Money is whole minor units, "cents", everywhere inside. Only this module knows how many make a unit.

const DECIMALS = 2;
const CENTS_PER_UNIT = 10 ** DECIMALS;

/** From a number of euros, as the API and people give it. */
export const toCents = (units: number): number => Math.round(units * CENTS_PER_UNIT);
/** To a number of euros, for the API and for URLs. */
export const fromCents = (cents: number): number => cents / CENTS_PER_UNIT;
export const isWholeAmount = (cents: number): boolean => cents % CENTS_PER_UNIT === 0;
export const roundTo = (cents: number, step: number): number => Math.round(cents / step) * step;

export const MAX_PRICE_CENTS = toCents(1_000_000);
/** People type a row of nines for "no limit". */
export const MAX_BOUND_CENTS = Number.MAX_SAFE_INTEGER;
const THOUSANDS_MARKS: Record<Locale, string> = { en: ',', es: '.' };

const PLAIN = /^(\d*)(?:[.,'](\d*))?$/;
const GROUPED = /^([1-9]\d{0,2}([ .,'])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,'](\d*))?$/;
/** As in `30,-`, which says that there are no cents. */
const NO_CENTS = /(?<=\d)[.,'] ?[-–—]{1,2}$/;
const AMBIGUOUS = /^[1-9]\d{0,2}([.,])\d{3}$/;

export type PriceReading = { cents: number } | { problem: ErrorKey };

/**
 * Reads a price as people type it. `1.200` and `1,200` are thousands only when `locale` says so.
 * Zero passes, because it is a fair lower bound for a filter.
 */
export function readPrice(typed: string, locale?: Locale, most = MAX_PRICE_CENTS): PriceReading {
  const written = typed
    .replace(/[’‘´`′ʼ]/g, "'")
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(€|eur) ?| ?(€|eur(os?)?)$/i, '');
  const text = written.replace(NO_CENTS, '');
  const mark = AMBIGUOUS.exec(written)?.[1];
  if (mark && (!locale || THOUSANDS_MARKS[locale] !== mark)) {
    return { problem: 'common.errors.priceAmbiguous' };
  }

  const grouped = GROUPED.exec(text);
  const plain = PLAIN.exec(text);
  if (!/\d/.test(text) || (!grouped && !plain)) return { problem: 'common.errors.priceInvalid' };

  const units = (grouped?.[1] ?? plain?.[1] ?? '').replace(/\D/g, '');
  const decimals = ((grouped ? grouped[3] : plain?.[2]) ?? '').replace(/0+$/, '');
  if (decimals.length > DECIMALS) return { problem: 'common.errors.priceTooPrecise' };

  const cents = Number(units) * CENTS_PER_UNIT + Number(decimals.padEnd(DECIMALS, '0'));
  return cents > most ? { problem: 'common.errors.priceTooHigh' } : { cents };
}

const decimalsOf = (cents: number): number => (isWholeAmount(cents) ? 0 : DECIMALS);

/** An amount as a field holds it, which `readPrice` reads back. */
export function moneyAsTyped(cents: number, locale: Locale): string {
  const digits = fromCents(cents).toFixed(decimalsOf(cents));
  return locale === 'es' ? digits.replace('.', ',') : digits;
}

// Building a formatter costs far more than using one, and a list shows fifteen prices.
const formatters = new Map<string, Intl.NumberFormat>();

export function formatMoney(cents: number, locale: Locale): string {
  const decimals = decimalsOf(cents);
  const key = `${locale}${decimals}`;
  const formatter =
    formatters.get(key) ??
    new Intl.NumberFormat(REGIONAL_LOCALES[locale], {
      style: 'currency',
      currency: 'EUR',
      minimumFractionDigits: decimals,
    });
  formatters.set(key, formatter);
  return formatter.format(fromCents(cents));
}

const FREE: Record<Locale, string> = { en: 'Free', es: 'Gratis' };

/** A price that stands alone, as on a ticket. */
export function formatPriceOrFree(cents: number, locale: Locale): string {
  return cents === 0 ? FREE[locale] : formatMoney(cents, locale);
}
