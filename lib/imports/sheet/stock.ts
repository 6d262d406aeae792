import type { Field } from '../terms';
import type { Line, Product } from './products';
import type { Remark } from './remark';
import type { Table } from './table';
import { readBackorders, readInStock, readShown, readSold, readStatus } from './words';

/** A line with none of these only adds a picture. */
const VARIANT_FIELDS: Field[] = [
  ...(['price', 'salePrice', 'surcharge', 'published', 'inStock', 'quantity'] as const),
];
const DAY = /^\d{1,4}[-/.]\w{1,4}([-/.]\d{1,4})?/;

export interface Stock {
  /** The column that hides the product, if one does. */
  hiddenBy?: Field;
  /** Undefined when the sheet does not say. */
  isInStock?: boolean;
  /** Those that can be bought or, when none can, those that are shown. */
  variants: Line[];
  notes: Remark[];
}

/** A variant is never listed by itself, so its `visibility` says nothing. */
function hidingField({ cells }: Line, isVariant: boolean): Field | undefined {
  if (readShown(cells.published) === false) return 'published';
  if (!isVariant && readShown(cells.visibility) === false) return 'visibility';
  return cells.status && readStatus(cells.status) === 'draft' ? 'status' : undefined;
}

export function saysShown({ cells: { published, visibility, status } }: Line): boolean {
  return !!(published || visibility) || readStatus(status) === 'live';
}

/** A shop that does not count a product sells it whatever its count says. */
export function isCounted({ cells: { stockTracked } }: Line, { columnOf }: Table): boolean {
  return !('stockTracked' in columnOf) || (!!stockTracked && readShown(stockTracked) !== false);
}

function isInStock(line: Line, table: Table, notes: Remark[]): boolean | undefined {
  const { cells } = line;
  function read(field: Field, reader: typeof readSold): boolean | undefined {
    const answer = reader(cells[field]);
    // WooCommerce says `parent` where the product counts for its variants.
    if (
      answer === undefined &&
      cells[field] !== 'parent' &&
      /[^-–]/.test(cells[field]) &&
      notes.length === 0
    )
      notes.push({ field, key: 'imports.remarks.stockUnclear', value: cells[field] });
    return answer;
  }
  const isSold = read('sold', (cell) => readSold(cell) ?? (DAY.test(cell) || undefined));
  if (isSold) return false;
  if (!isCounted(line, table)) return true;
  const [isOffered, hasUnits] = [read('inStock', readInStock), read('quantity', readInStock)];
  if (isOffered === false) return false;
  if (hasUnits === false) return !!readBackorders(cells.backorders);
  return isOffered ?? hasUnits ?? (isSold === false || undefined);
}

/** A product is in stock if any variant that is shown is. */
export function stockOf([head, ...rest]: Product, table: Table): Stock {
  const kind = table.layout.variants ?? (rest[0]?.cells.parent ? 'below' : undefined);
  const others = rest.filter(({ cells }) => VARIANT_FIELDS.some((field) => cells[field]));
  const all = kind === 'below' && others.length > 0 ? others : [head, ...others];
  const shown = all.filter((line) => !hidingField(line, kind !== 'alike'));
  const hiding = hidingField(head, false);
  if (shown.length === 0 || (hiding && kind !== 'alike'))
    return { hiddenBy: hiding ?? 'published', variants: all, notes: [] };

  const notes: Remark[] = [];
  const ofProduct = kind === 'below' ? isInStock(head, table, notes) : undefined;
  const answers = shown.map((line) => isInStock(line, table, notes) ?? ofProduct);
  const buyable = shown.filter((_, at) => answers[at] !== false);
  if (buyable.length === 0) return { isInStock: false, variants: shown, notes };
  return { isInStock: answers.includes(true) || undefined, variants: buyable, notes };
}
