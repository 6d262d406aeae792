import { dayOf, momentAt } from '@/lib/shared/dates';

export type DateOrder = 'day-first' | 'month-first';

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)/;
const WITH_ZONE = /T.*(Z|[+-]\d\d:?\d\d)$/;

const MONTHS = [
  ...['jan|ene', 'feb', 'mar', 'apr|abr', 'may', 'jun'],
  ...['jul', 'aug|ago', 'sept?', 'oct', 'nov', 'dec|dic'],
].map((names) => new RegExp(`^(${names})\\.?$`, 'i'));

/** From 1 for `Jan` or `ene`, and 0 for anything else. */
export const shortMonthIn = (word: string): number =>
  MONTHS.findIndex((month) => month.test(word)) + 1;

/** Year, month and day of `31-jul-26` or `July 31, 2026`, or of a spreadsheet's count of days. */
function partsOfSpelled(cell: string): string[] | undefined {
  if (/^\d{5}$/.test(cell))
    return new Date(Date.UTC(1899, 11, 30 + Number(cell))).toISOString().slice(0, 10).split('-');
  const month = cell
    .match(/\p{L}+/gu)
    ?.map((word) => shortMonthIn(word.slice(0, 3)))
    .findLast(Boolean);
  const [day = '', year = ''] = cell.match(/\d+/g) ?? [];
  return month && /^(\d\d){1,2}$/.test(year) ? [year, String(month), day] : undefined;
}

/** `31/07/2026` shows how `05/06/2026` in the same columns is meant. */
export function dateOrderOf(cells: string[]): DateOrder | undefined {
  const dates = cells.map((cell) => YEAR_LAST.exec(cell));
  const hasDayAt = (part: number): boolean => dates.some((date) => Number(date?.[part]) > 12);
  if (hasDayAt(1) === hasDayAt(2)) return undefined;
  return hasDayAt(1) ? 'day-first' : 'month-first';
}

/** The days that a cell may mean, as `2026-07-31`. */
function daysIn(cell: string, order?: DateOrder): string[] {
  const [, first = '', second = '', year = ''] = YEAR_LAST.exec(cell) ?? [];
  const readings = [
    YEAR_FIRST.exec(cell)?.slice(1) ?? partsOfSpelled(cell.slice(0, 40)),
    order !== 'month-first' && year && [year, second, first],
    order !== 'day-first' && year && [year, first, second],
  ];
  return readings.flatMap((parts) => {
    if (!parts || Number(parts[1]) > 12 || Number(parts[2]) > 31) return [];
    return parts.map((part, at) => part.padStart(at ? 2 : 4, at ? '0' : '20')).join('-');
  });
}

/** For each way to read the cell: -1 if it is past, 0 if it is today, and 1 if it is to come. */
function timesOf(cell: string, now: Date, order?: DateOrder): number[] {
  // PrestaShop's way to give no date.
  if (!cell || cell.startsWith('0000')) return [0];
  const moment = WITH_ZONE.test(cell) ? Date.parse(cell) : NaN;
  if (moment) return [Math.sign(moment - now.getTime())];
  const today = dayOf(now);
  return daysIn(cell, order).map((day) => Number(day > today) - Number(day < today));
}

/** A feed gives the start and the end in one cell, with a slash between. */
const rangeIn = (cell: string): RegExpExecArray | null =>
  /^(\d{4}-[^/]+?) ?\/ ?(\d{4}-.+)$/.exec(cell.slice(0, 100));

/** When a sale is over, in milliseconds, for each way to read the cell. */
export function endsOfSale(saleEnds: string, order?: DateOrder): number[] {
  const cell = rangeIn(saleEnds)?.[2] ?? saleEnds;
  const moment = WITH_ZONE.test(cell) ? Date.parse(cell) : NaN;
  if (moment) return [moment + 1];
  const days = daysIn(cell, order).filter((day) => Date.parse(day) > 0);
  return days.map((day) => momentAt(day, 24 * 60).getTime());
}

/** A sale counts through its whole last day. Undefined when its dates leave it in doubt. */
export function isSaleOn(
  { saleStarts, saleEnds }: { saleStarts: string; saleEnds: string },
  now: Date,
  order?: DateOrder,
): boolean | undefined {
  const range = rangeIn(saleEnds);
  const starts = timesOf(range?.[1] ?? saleStarts, now, order);
  const ends = timesOf(range?.[2] ?? saleEnds, now, order);
  const answers = new Set(starts.flatMap((start) => ends.map((end) => start <= 0 && end >= 0)));
  return answers.size === 1 ? answers.has(true) : undefined;
}
