import { truncate } from '@/lib/shared/text';
import type { Columns, SheetReading } from '../schema';
import type { Table } from './table';
import { plain } from './words';

const SAMPLES = 3;
const ABOUT_STOCK =
  /stock|sold|inventory|availab|quantit|\bqty|reserv|vendid|agotad|existencia|inventario|disponib|cantidad|unidades/;

/** What the member is told of how their sheet was read. */
export function readingOf(table: Table): SheetReading {
  const { layout, headings, columnOf, photoColumns, priceOptions, cellsOf } = table;
  const used = new Set([...Object.values(columnOf), ...photoColumns]);
  const unused = [...headings.keys()].filter(
    (at) => !used.has(at) && !priceOptions.includes(at) && (headings[at] || cellsOf(at)[0]),
  );
  const headingOf = (at: number): string => headings[at] || `#${at + 1}`;
  // A shop has many settings about stock, and its layout has taken those that count.
  const knowsStock =
    Object.keys(layout.columns).length > 0 && ('quantity' in columnOf || 'inStock' in columnOf);
  const aboutStock = unused.filter(
    (at) => !knowsStock && cellsOf(at)[0] && ABOUT_STOCK.test(plain(headingOf(at))),
  );
  const named = Object.entries(columnOf).map(([field, at]) => [field, headings[at]]);
  return {
    layout: layout.id,
    headings,
    columns: Object.fromEntries(named) as Columns,
    unusedColumns: unused.map(headingOf),
    unusedStockColumns: aboutStock.map(headingOf),
    priceOptions: priceOptions.map((at) => ({
      heading: headingOf(at),
      samples: cellsOf(at)
        .slice(0, SAMPLES)
        .map((cell) => truncate(cell, 20)),
    })),
  };
}
