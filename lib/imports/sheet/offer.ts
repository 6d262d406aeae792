import {
  advertPatch,
  MAX_DESCRIPTION_LENGTH,
  MAX_NAME_LENGTH,
  type AdvertEdit,
} from '@/lib/adverts/schema';
import type { Status } from '@/lib/adverts/status';
import type { MessageKey } from '@/lib/shared/messages';
import { check } from '@/lib/shared/parse';
import type { Tag } from '@/lib/shared/vocabulary';
import type { Field } from '../terms';
import { scaleIn, type Layout } from './headings';
import { currencyIn, readLength, readMeasures, readPriceCell } from './numbers';
import type { Line, Product } from './products';
import type { Reading, Remark } from './remark';
import { shortened, withoutHtml } from './texts';
import * as words from './words';

const MEASURES = ['widthCm', 'depthCm', 'heightCm'] as const;

/** What a product's lines say. An empty cell says nothing, and so changes nothing. */
export interface Offer {
  lines: Product;
  edit: AdvertEdit;
  status?: Status;
  /** Why it is no advert. */
  skip?: Remark;
  errors: Remark[];
  notes: Remark[];
}

function skipOf({ cells, texts }: Line): Remark | undefined {
  if (words.saysNo(cells.published)) return { field: 'published', key: 'imports.remarks.draft' };
  if (words.readStatus(cells.status) === 'draft')
    return { field: 'status', key: 'imports.remarks.draft' };
  if (!cells.id && words.saysTotal(cells.name || (texts.find(Boolean) ?? ''))) {
    return { field: 'name', key: 'imports.remarks.total' };
  }
  const isGroup = !cells.price && texts.includes('grouped');
  return isGroup ? { field: 'price', key: 'imports.remarks.group' } : undefined;
}

function priceFieldOf({ cells }: Line): Field {
  // Facebook gives the sale's start and end, with a slash between.
  const hasEnded = Date.parse(cells.saleEnds.replace(/^.*T.*\//, '')) < Date.now();
  return cells.salePrice && !hasEnded ? 'salePrice' : 'price';
}

/** `Furniture, Garden`, or the nearest to the leaf in `Home & Garden > Lighting > Lamps`. */
function tagsIn(cell: string): Tag[] {
  const tags = cell
    .split(/[,;|/\n]| y | and /)
    .flatMap((path) => path.split('>').map(words.readTag).findLast(Boolean) ?? []);
  return [...new Set(tags)];
}

/** `sheetCurrency` is the one that a workbook's cells are formatted in. */
export function offerOf(lines: Product, layout: Layout, sheetCurrency?: string): Offer {
  const [{ cells, isShifted }] = lines;
  const offer: Offer = { lines, edit: {}, skip: skipOf(lines[0]), errors: [], notes: [] };
  const headingOf = (field: Field): string => layout.headings[layout.columnOf[field] ?? -1] ?? '';
  const firstOf = (field: Field): string =>
    lines.find((line) => line.cells[field])?.cells[field] ?? '';

  function take<Value>(
    field: Field,
    read: (cell: string) => Reading<Value>,
    cell = firstOf(field),
  ): Value | undefined {
    const reading = cell ? read(cell) : { value: undefined };
    if ('value' in reading) return reading.value;
    if (!offer.errors.some((error) => error.field === field)) {
      offer.errors.push({ field, key: reading.problem, value: reading.about ?? cell });
    }
  }
  function keyword<Value>(
    field: Field,
    read: (cell: string) => Value | undefined,
    problem: MessageKey,
  ): Value | undefined {
    return take(field, (cell) => {
      const value = read(cell);
      return value === undefined ? { problem } : { value };
    });
  }

  // A shop's texts were not written to our limits, and its owner cannot be asked to cut them all.
  const isShop = (['handle', 'parent', 'currency'] as const).some(headingOf);
  function fitted(field: Field, text: string, limit: number): string | undefined {
    const short = isShop ? shortened(text, limit) : text;
    if (short !== text) offer.notes.push({ field, key: 'imports.remarks.shortened' });
    return short || undefined;
  }

  const description = cells.description || cells.summary;
  const texts = check(advertPatch, {
    name: fitted('name', isShop ? withoutHtml(cells.name) : cells.name, MAX_NAME_LENGTH),
    description: fitted(
      'description',
      withoutHtml(isShop ? description.replaceAll('\\n', '\n') : description),
      MAX_DESCRIPTION_LENGTH,
    ),
    // Etsy lists every variant's code.
    reference: (isShop ? cells.reference.split(',')[0] : cells.reference) || undefined,
  });
  for (const { field, key } of texts.problems ?? [])
    offer.errors.push({ field: field as Field, key });

  // Variants are sold from the lowest of their prices.
  const prices = lines.flatMap((line) => {
    const field = priceFieldOf(line);
    const currency =
      currencyIn(firstOf('currency')) ??
      (firstOf('currency') || currencyIn(headingOf(field)) || sheetCurrency);
    const read = (cell: string): Reading<number> =>
      words.saysFree(cell) ? { value: 0 } : readPriceCell(cell, currency);
    return take(field, read, line.cells[field]) ?? [];
  });

  const together = take('measures', (cell) => readMeasures(cell, scaleIn(headingOf('measures'))));
  const condition = keyword('condition', words.readCondition, 'imports.remarks.conditionUnknown');
  const status = keyword('status', words.readStatus, 'imports.remarks.statusUnknown');
  const tags = tagsIn(cells.tags);
  offer.edit = {
    ...texts.value,
    price: prices.length > 0 ? Math.min(...prices) : undefined,
    free: words.saysFree(cells.price) || undefined,
    type: keyword('type', words.readType, 'imports.remarks.typeUnknown'),
    tags: tags.length > 0 ? tags : undefined,
    condition: condition === 'used' ? undefined : condition,
  };
  for (const [at, field] of MEASURES.entries()) {
    offer.edit[field] =
      take(field, (cell) => readLength(cell, scaleIn(headingOf(field)))) ||
      together?.[at] ||
      undefined;
  }
  if (status !== 'draft' && status !== 'live') offer.status = status;
  if (lines.every((line) => words.saysNo(line.cells.inStock))) offer.status = 'sold';
  if (isShifted) offer.errors = [{ field: 'price', key: 'imports.remarks.shifted' }];
  return offer;
}
