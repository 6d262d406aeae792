import { invalidField } from '@/lib/shared/errors';
import { truncate } from '@/lib/shared/text';
import type { Columns } from '../schema';
import { MAX_ROWS, MAX_VARIANT_ROWS, type Field } from '../terms';
import type { Decoded } from './decode';
import { productsOf, type Product } from './products';
import { tableOf, type Table } from './table';

/** Room for a title, the headings and a workbook's smaller sheets. */
const SPARE_LINES = 5000;

export interface Sheet {
  lines: string[][];
  table: Table;
  products: Product[];
  currency?: string;
}

/** Of a workbook's sheets, the one with the most known headings is read. */
export function readSheet({ sheets, currency }: Decoded, chosen: Columns = {}): Sheet {
  const lineCount = sheets.reduce((sum, { length }) => sum + length, 0);
  if (lineCount > MAX_ROWS + MAX_VARIANT_ROWS + SPARE_LINES)
    throw invalidField('file', 'imports.errors.tooManyLines');

  const known = ({ table }: { table: Table }): number => Object.keys(table.columnOf).length;
  const [best] = sheets
    .map((lines) => ({ lines, table: tableOf(lines, chosen) }))
    .filter(({ lines, table }) => lines.length > table.firstLine)
    .sort((one, other) => known(other) - known(one));
  if (!best) throw invalidField('file', 'imports.errors.empty');
  for (const [field, heading] of Object.entries(chosen) as [Field, string][]) {
    if (!heading || field in best.table.columnOf) continue;
    throw invalidField('columns', 'imports.errors.headingUnknown', {
      heading: truncate(heading, 60),
    });
  }

  const products = productsOf(best.lines, best.table);
  if (products.length > MAX_ROWS) throw invalidField('file', 'imports.errors.tooManyRows');
  if (products.reduce((sum, { length }) => sum + length - 1, 0) > MAX_VARIANT_ROWS)
    throw invalidField('file', 'imports.errors.tooManyLines');
  return { ...best, products, currency };
}
