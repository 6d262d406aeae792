import { scaleOf } from '@/lib/shared/measures';
import type { Columns } from '../schema';
import { FIELDS, type Field } from '../terms';
import { currencyIn } from './numbers';
import { plain, readCondition, readStatus, readType } from './words';

/** Each field's headings, the most telling first. */
const HEADINGS: Record<Field, string> = {
  reference:
    'reference, referencia, ref, sku, variant sku, code, item code, stock number, codigo, cod',
  name: 'name, title, nombre, titulo, product name, product title, item name, item, product, articulo, producto, pieza, nombre del producto',
  description:
    'description, descripcion, body html, body, long description, product description, details, detalles, descripcion larga',
  price:
    'price, precio, variant price, regular price, precio normal, pvp, precio de venta, precio venta, asking price, unit price, importe',
  type: 'type, tipo, tipo de anuncio, operacion',
  tags: 'category, categories, categoria, categorias, product category, google product category, seccion, familia, tags, etiquetas',
  condition:
    'condition, condicion, conservacion, estado de conservacion, google shopping condition, estado',
  widthCm: 'width, ancho, anchura, w, length, largo, longitud',
  depthCm: 'depth, fondo, profundidad, profundo, d, length, largo, longitud',
  heightCm: 'height, alto, altura, h',
  town: 'town, city, location, place, localidad, ciudad, poblacion, municipio, ubicacion, postcode, codigo postal',
  status: 'status, situacion, estado del anuncio, estado, disponibilidad, availability',
  photos:
    'photos, photo, images, image, pictures, picture, fotos, foto, imagenes, imagen, image src, image link, image url, product image url, url de la imagen',
  id: 'id',
  measures: 'measures, measurements, dimensions, medidas, dimensiones',
  summary: 'short description, summary, descripcion corta, resumen',
  currency: 'currency, currency code, moneda, divisa',
  salePrice: 'sale price, precio rebajado, precio de oferta',
  saleEnds:
    'date sale price ends, sale price effective date, dia en que termina el precio rebajado',
  handle: 'handle, url handle, item group id',
  parent: 'parent, superior, padre',
  published: 'published, published on online store, publicado',
  inStock: 'in stock, availability, en inventario, en stock, en existencias, disponibilidad',
};

const namesOf = (field: Field): string[] => HEADINGS[field].split(', ');
const KNOWN = new Set(FIELDS.flatMap(namesOf));
const MORE_PHOTOS = ['additional image link', 'variant image', 'variant image url'];
const ROWS_TO_SEARCH = 30;

/** "Estado" is a condition or a status, and a shop's "Type" is neither a sale nor a wish. */
const TOLD_BY_CELLS: Partial<Record<Field, (cells: string[], name: string) => boolean>> = {
  type: (cells) => cells.length === 0 || cells.some(readType),
  condition: (cells, name) =>
    name !== 'estado' || !cells.some(readStatus) || cells.some(readCondition),
  status: (cells, name) => name === 'status' || cells.some(readStatus),
};

const wordsOf = (heading: string): string[] =>
  plain(heading.replace(/(?<=[a-z])Cm$/, ' cm')).split(' ');

/** Without its unit, currency or number: `Ancho (cm)`, `widthCm` and `IMAGE3`. */
function nameOf(heading: string): string {
  const whole = plain(heading);
  if (KNOWN.has(whole)) return whole;
  const words = wordsOf(
    heading
      .replace(/\(.*\)|\[.*\]|\d+\s*$/g, '')
      .trim()
      .replace(/(?<=[a-z])cm$/i, ''),
  );
  const isNoise = (word: string): boolean => word === 'en' || !!scaleOf(word) || !!currencyIn(word);
  return words.filter((word, at) => at === 0 || !isNoise(word)).join(' ');
}

/** How many centimetres the unit in a heading is, if it has one. */
export function scaleIn(heading: string): number | undefined {
  if (/[a-z]cm$/i.test(heading)) return 1;
  return (
    wordsOf(heading).slice(1).map(scaleOf).findLast(Boolean) ??
    (heading.includes('"') ? scaleOf('"') : undefined)
  );
}

export interface Layout {
  /** The index of the first line that holds a product. */
  firstLine: number;
  headings: string[];
  columnOf: Partial<Record<Field, number>>;
  photoColumns: number[];
}

/** A title or notes may stand above the headings, so they are the line with the most known ones. */
function headingLineOf(lines: string[][], chosen: string[]): number {
  const scores = lines.slice(0, ROWS_TO_SEARCH).map((cells) => {
    const known = cells.filter(
      (cell) => cell && (chosen.includes(plain(cell)) || KNOWN.has(nameOf(cell))),
    );
    const filled = cells.filter(Boolean).length;
    return filled > 1 ? known.length + 0.5 : 0;
  });
  const best = Math.max(...scores);
  return best > 0 ? scores.indexOf(best) : lines.findIndex((cells) => cells.some(Boolean));
}

function isUnitsLine(cells: string[] = []): boolean {
  const units = cells
    .map((cell) => cell.replace(/[()[\]]/g, ''))
    .filter((cell) => /[^-–]/.test(cell));
  return (
    units.length > 0 &&
    units.every(
      (cell) => !/\d/.test(cell) && cell.length < 12 && (scaleOf(cell) ?? currencyIn(cell)),
    )
  );
}

/** Finds the headings and what each column holds. `chosen` outranks what is recognised. */
export function layoutOf(lines: string[][], chosen: Columns = {}): Layout {
  const line = headingLineOf(lines, Object.values(chosen).map(plain));
  const units = isUnitsLine(lines[line + 1]) ? lines[line + 1] : undefined;
  const headings = (lines[line] ?? []).map((heading, at) =>
    `${heading} ${units?.[at] ?? ''}`.trim(),
  );
  const firstLine = line + (units ? 2 : 1);
  const names = headings.map(nameOf);
  const columnOf: Layout['columnOf'] = {};

  for (const [field, heading] of Object.entries(chosen) as [Field, string][]) {
    const exact = headings.indexOf(heading);
    const column = exact >= 0 ? exact : headings.findIndex((one) => plain(one) === plain(heading));
    if (heading && column >= 0) columnOf[field] = column;
  }
  const cellsOf = (column: number): string[] =>
    lines.slice(firstLine).flatMap((cells) => cells[column] || []);
  for (const field of FIELDS.filter((one) => !(one in chosen))) {
    const taken = Object.values(columnOf);
    const column = namesOf(field)
      .map((name) => names.findIndex((one, at) => one === name && !taken.includes(at)))
      .find((at) => at >= 0 && TOLD_BY_CELLS[field]?.(cellsOf(at), names[at] ?? '') !== false);
    if (column !== undefined) columnOf[field] = column;
  }

  const first = columnOf.photos;
  const isMore = (name: string, at: number): boolean =>
    at !== first && [names[first ?? -1], ...MORE_PHOTOS].includes(name);
  const more = names.flatMap((name, at) => (isMore(name, at) ? at : []));
  return {
    firstLine,
    headings,
    columnOf,
    photoColumns: first === undefined ? [] : [first, ...more],
  };
}
