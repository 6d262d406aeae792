// A spreadsheet takes some references for dates or numbers, and saves them as such.
import { shortMonthIn } from './dates';

const SCIENTIFIC = /^\d(?:[.,](\d{1,14}))?E\+\d\d$/i;
const WHOLE_DATE = /^(?:(\d\d?)\/(\d\d?)\/(\d{4})|(20\d\d)-(\d\d)-(\d\d))$/;
const MOST_DIGITS = 14;

/** Which of the parts became the day depends on the spreadsheet's language, so they are sorted. */
function dateKey(parts: string[]): string[] {
  const numbers = parts.map((part) =>
    /^\d{1,4}$/.test(part) ? Number(part) : shortMonthIn(part) || NaN,
  );
  const key = numbers.map((number) => number % 100).sort((one, other) => one - other);
  return parts.length > 1 && !key.some(Number.isNaN) ? [`date ${key.join()}`] : [];
}

/** For a cell that a spreadsheet has mangled, the keys under which its true reference may be. */
export function keysOfMangled(cell: string): string[] {
  const scientific = SCIENTIFIC.exec(cell);
  if (scientific) return [Number(cell.replace(',', '.')).toExponential(scientific[1]?.length ?? 0)];
  const whole = WHOLE_DATE.exec(cell)?.slice(1).filter(Boolean);
  if (whole) {
    // It adds this year to `3-12`, and the first of the month to `12-2019`.
    const [day = '', month = '', year = ''] = cell.includes('/') ? whole : whole.toReversed();
    return [whole, [day, month], [month, year], [day, year]].flatMap(dateKey);
  }
  // It never writes a month in capitals, as `DEC-01` has it.
  const parts = cell.split('-');
  const hasMonth = parts.some((part) => shortMonthIn(part) && part !== part.toUpperCase());
  return hasMonth && parts.length <= 3 ? dateKey(parts) : [];
}

/** The keys of all that a spreadsheet may make of a reference. */
export function keysOnceMangled(reference: string): string[] {
  if (!/^\d{9,}$/.test(reference)) return dateKey(reference.split(/[-/]/));
  return Array.from({ length: MOST_DIGITS + 1 }, (_, digits) =>
    Number(reference).toExponential(digits),
  );
}

/** `007` is saved as `7`, and `1.10` as `1,1`. Neither can be told from a true reference. */
export function numberKey(reference = ''): string | undefined {
  return /^\d{1,15}([.,]\d+)?$/.test(reference)
    ? String(Number(reference.replace(',', '.')))
    : undefined;
}
