import { FIELDS, type Field } from '../terms';
import type { Layout } from './headings';

/** One line of the sheet, by field. */
export interface Line {
  /** As the spreadsheet numbers it. */
  row: number;
  cells: Record<Field, string>;
  photos: string[];
  /** Everything in it, known or not. */
  texts: string[];
  /** A stray separator has moved its cells out from under their headings. */
  isShifted: boolean;
}

/** A product's own line, then those of its variants and extra pictures. */
export type Product = [Line, ...Line[]];

/** Commas and spaces also occur inside names and addresses, so they separate only after a whole one. */
const PHOTO_SEPARATOR =
  /\s*[|;\n]\s*|[,\s]+(?=https?:\/\/)|(?<=\.(?:jpe?g|png|webp|gif|avif|hei[cf]))[,\s]+/i;

/** An export puts an apostrophe before what a spreadsheet would take for a formula. */
export const unescaped = (cell = ''): string => cell.replace(/^'(?='*[=+\-@])/, '');

function linesOf(
  sheet: string[][],
  { firstLine, headings, columnOf, photoColumns }: Layout,
): Line[] {
  // A rule of dashes is as empty as a blank line.
  const filled = [...sheet.entries()]
    .slice(firstLine)
    .filter(([, texts]) => texts.some((text) => /[^-–`]/.test(text)));
  const someFit = filled.some(([, texts]) => texts.length === headings.length);
  return filled.map(([at, texts]) => ({
    row: at + 1,
    cells: Object.fromEntries(
      FIELDS.map((field) => [field, unescaped(texts[columnOf[field] ?? -1])]),
    ) as Line['cells'],
    photos: photoColumns
      .flatMap((column) => texts[column]?.split(PHOTO_SEPARATOR) ?? [])
      .filter(Boolean),
    texts,
    isShifted: texts.slice(headings.length).some((text) => text || someFit),
  }));
}

/** Shopify and Facebook repeat a handle on a product's lines. WooCommerce names the parent. */
export function productsOf(sheet: string[][], layout: Layout): Product[] {
  const lines = linesOf(sheet, layout);
  const products: Product[] = [];
  const byKey = new Map<string, Product>();
  for (const line of lines.filter(({ cells }) => !cells.parent)) {
    const { handle, reference, id } = line.cells;
    const known = handle ? byKey.get(`handle:${handle}`) : undefined;
    const product = known ?? [line];
    if (known) known.push(line);
    else products.push(product);
    for (const key of [`handle:${handle}`, `id:${id}`, reference]) byKey.set(key, product);
  }
  for (const line of lines.filter(({ cells }) => cells.parent)) {
    const parent = byKey.get(line.cells.parent) ?? byKey.get(`id:${line.cells.parent}`);
    if (parent) parent.push(line);
    else products.push([line]);
  }
  return products.sort(([one], [other]) => one.row - other.row);
}
