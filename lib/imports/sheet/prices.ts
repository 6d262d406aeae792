import type { Field } from '../terms';
import { dateOrderOf, isSaleOn } from './dates';
import { currencyIn, decimalMarkOf, readPriceCell } from './numbers';
import type { Line } from './products';
import type { Remark } from './remark';
import type { Table } from './table';
import { saysFree } from './words';

export interface Price {
  cents?: number;
  /** The variant that has it. */
  line?: Line;
  errors: Remark[];
  notes: Remark[];
}

/** Gives what a buyer pays today for the cheapest of a product's variants. */
export type PriceReader = (head: Line, variants: Line[]) => Price;

/** `sheetCurrency` is the one that a workbook's cells are formatted in. */
export function priceReader(table: Table, now: Date, sheetCurrency?: string): PriceReader {
  const { columnOf, headings, cellsOf } = table;
  const mark = decimalMarkOf([columnOf.price, columnOf.salePrice].flatMap(cellsOf));
  const order = dateOrderOf([columnOf.saleStarts, columnOf.saleEnds].flatMap(cellsOf));

  function amountIn({ cells }: Line, field: Field, remarks: Remark[]): number | undefined {
    const cell = cells[field];
    if (!cell) return undefined;
    if (saysFree(cell)) return 0;
    const currency =
      currencyIn(cells.currency) ??
      (cells.currency || currencyIn(headings[columnOf[field] ?? -1] ?? '') || sheetCurrency);
    const isNegative = field === 'surcharge' && cell.startsWith('-');
    const reading = readPriceCell(isNegative ? cell.slice(1) : cell, currency, mark);
    if ('value' in reading) return isNegative ? -reading.value : reading.value;
    if (!remarks[0]) remarks.push({ field, key: reading.problem, value: reading.about ?? cell });
  }

  function reducedPrice(line: Line, regular: number, notes: Remark[]): number | undefined {
    const { salePrice, discount, discountPercent, discountMode } = line.cells;
    if (salePrice) return amountIn(line, 'salePrice', notes);
    const isPercent = /percent/i.test(discountMode);
    const percent = parseFloat((isPercent ? discount : discountPercent).replace(',', '.'));
    if (percent > 0) return Math.round(regular * (1 - percent / 100));
    return regular - (isPercent ? 0 : (amountIn(line, 'discount', notes) ?? 0));
  }

  function priceOf(variant: Line, head: Line, { errors, notes }: Price): number | undefined {
    // Wix gives a variant no price, only what it adds to the product's.
    const line = variant.cells.price || variant.cells.salePrice ? variant : head;
    const listed = amountIn(line, line.cells.price ? 'price' : 'salePrice', errors);
    if (listed === undefined) return undefined;
    const regular = Math.max(listed + (amountIn(variant, 'surcharge', errors) ?? 0), 0);
    const reduced = reducedPrice(line, regular, notes) ?? 0;
    // Some programs write 0 where there is no sale.
    if (reduced <= 0 || reduced >= regular) return regular;
    const isOn = isSaleOn(line.cells, now, order);
    const field = line.cells.saleEnds ? 'saleEnds' : 'saleStarts';
    if (isOn === undefined && !notes[0]) notes.push({ field, key: 'imports.remarks.saleUnclear' });
    return isOn ? reduced : regular;
  }

  return (head, variants) => {
    const price: Price = { errors: [], notes: [] };
    for (const line of variants) {
      const cents = priceOf(line, head, price);
      // A variant at 0 is a sample, or has not been priced yet.
      if (cents === undefined || (price.cents && (cents === 0 || cents >= price.cents))) continue;
      Object.assign(price, { cents, line });
    }
    return price;
  };
}
