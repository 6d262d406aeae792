import { region } from '@/lib/shared/region';
import type { Field } from '../terms';
import { dateOrderOf, endsOfSale, isSaleOn } from './dates';
import { currencyAmong, currencyOfCell, decimalMarkOfPrices, readPriceCell } from './numbers';
import type { Line } from './products';
import type { Remark } from './remark';
import type { Table } from './table';
import { saysFree } from './words';

/** Enough for variants whose sales end on several days, and few enough to keep the work linear. */
const MOST_ENDS = 5;

/** What the price becomes when a sale ends, `at` milliseconds. */
export interface LaterPrice {
  at: number;
  cents: number;
}

export interface Price {
  cents?: number;
  /** The variants that have it. */
  lines: Line[];
  errors: Remark[];
  notes: Remark[];
}

/** Gives what a buyer pays today for the cheapest of a product's variants. */
export type PriceReader = (head: Line, variants: Line[]) => Price & { later: LaterPrice[] };

/** `sheetCurrency` is the one that a workbook's cells are formatted in. */
export function priceReader(table: Table, now: Date, sheetCurrency = ''): PriceReader {
  const { columnOf, headings, cellsOf } = table;
  const mark = decimalMarkOfPrices([columnOf.price, columnOf.salePrice].flatMap(cellsOf));
  const order = dateOrderOf([columnOf.saleStarts, columnOf.saleEnds].flatMap(cellsOf));

  function amountIn({ cells }: Line, field: Field, remarks: Remark[]): number | undefined {
    const cell = cells[field];
    if (!cell) return undefined;
    if (saysFree(cell)) return 0;
    const said = currencyOfCell(cells.currency);
    const heading = headings[columnOf[field] ?? -1] ?? '';
    const currency = currencyAmong([cell, said, heading, sheetCurrency]);
    const foreign = [currency, said].find((one) => one && one !== region().currency);
    if (foreign) {
      if (!remarks[0]) remarks.push({ field, key: 'imports.remarks.currency', value: foreign });
      return undefined;
    }
    const isNegative = field === 'surcharge' && cell.startsWith('-');
    const reading = readPriceCell(isNegative ? cell.slice(1) : cell, mark);
    if ('value' in reading) return isNegative ? -reading.value : reading.value;
    if (!remarks[0]) remarks.push({ field, key: reading.problem, value: cell });
  }

  function reducedPrice(line: Line, regular: number, notes: Remark[]): number | undefined {
    const { salePrice, discount, discountPercent, discountMode } = line.cells;
    if (salePrice) return amountIn(line, 'salePrice', notes);
    const isPercent = /percent/i.test(discountMode);
    const percent = parseFloat((isPercent ? discount : discountPercent).replace(',', '.'));
    if (percent > 0) return Math.round(regular * (1 - percent / 100));
    return regular - (isPercent ? 0 : (amountIn(line, 'discount', notes) ?? 0));
  }

  function priceOf(
    variant: Line,
    head: Line,
    { errors, notes }: Price,
    at: Date,
  ): number | undefined {
    // Wix gives a variant no price, only what it adds to the product's.
    const line = variant.cells.price || variant.cells.salePrice ? variant : head;
    const listed = amountIn(line, line.cells.price ? 'price' : 'salePrice', errors);
    if (listed === undefined) return undefined;
    const regular = Math.max(listed + (amountIn(variant, 'surcharge', errors) ?? 0), 0);
    const reduced = reducedPrice(line, regular, notes) ?? 0;
    // Some programs write 0 where there is no sale.
    if (reduced <= 0 || reduced >= regular) return regular;
    const isOn = isSaleOn(line.cells, at, order);
    const field = line.cells.saleEnds ? 'saleEnds' : 'saleStarts';
    if (isOn === undefined && !notes[0]) notes.push({ field, key: 'imports.remarks.saleUnclear' });
    return isOn ? reduced : regular;
  }

  function priceAt(at: Date, head: Line, variants: Line[]): Price {
    const price: Price = { lines: [], errors: [], notes: [] };
    for (const line of variants) {
      const cents = priceOf(line, head, price, at);
      if (cents !== undefined && cents === price.cents) price.lines.push(line);
      // A variant at 0 is a sample, or has not been priced yet.
      if (cents === undefined || cents === price.cents) continue;
      if (!price.cents || (cents > 0 && cents < price.cents))
        Object.assign(price, { cents, lines: [line] });
    }
    return price;
  }

  return (head, variants) => {
    const price = priceAt(now, head, variants);
    const cells = new Set([head, ...variants].map(({ cells }) => cells.saleEnds));
    const ends = [...cells].flatMap((cell) => endsOfSale(cell, order));
    const coming = ends.filter((at) => at > now.getTime()).sort((one, other) => one - other);
    const later: LaterPrice[] = [];
    for (const at of coming.slice(-MOST_ENDS)) {
      const { cents } = priceAt(new Date(at), head, variants);
      if (cents && cents !== (later.at(-1) ?? price).cents) later.push({ at, cents });
    }
    return { ...price, later };
  };
}
