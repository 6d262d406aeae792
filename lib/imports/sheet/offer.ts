import { advertPatch, MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH } from '@/lib/adverts/schema';
import type { Status } from '@/lib/adverts/status';
import type { MessageKey } from '@/lib/shared/messages';
import { check } from '@/lib/shared/parse';
import type { AdvertType, Condition, Tag } from '@/lib/shared/vocabulary';
import type { Field } from '../terms';
import { measureReader } from './measures';
import { priceReader, type LaterPrice } from './prices';
import type { Line, Product } from './products';
import { keysOfMangled } from './references';
import type { Remark } from './remark';
import { saysShown, stockOf } from './stock';
import type { Table } from './table';
import { shortened, withoutHtml } from './texts';
import { unitsOf } from './units';
import * as words from './words';

/** What a row or an advert says, by field. */
export interface Values {
  reference?: string;
  name?: string;
  description?: string;
  /** In cents. */
  price?: number;
  type?: AdvertType;
  tags?: Tag[];
  condition?: Condition;
  widthCm?: number;
  depthCm?: number;
  heightCm?: number;
  /** The place's id. */
  town?: string;
  status?: Status;
  /** Units unsold. */
  quantity?: number;
}

/** What a product's lines say. An empty cell says nothing, and so changes nothing. */
export interface Offer {
  lines: Product;
  /** Without the town, which may depend on the advert. */
  values: Values;
  /** Its price is the word, and not a 0 that may stand for "unknown". */
  isFree: boolean;
  laterPrices: LaterPrice[];
  /** A column says that its shop shows it. */
  isShown: boolean;
  photos: string[];
  /** Why it is no advert. */
  skip?: Remark;
  errors: Remark[];
  notes: Remark[];
}

/** A shop's texts and codes were not written to our rules, and its owner cannot mend them all. */
export function isShop({ layout, columnOf }: Table): boolean {
  if (layout.id !== 'other') return layout.id !== 'rastro';
  return ['handle', 'parent', 'currency'].some((field) => field in columnOf);
}

function skipOf({ cells, texts }: Line, hiddenBy?: Field): Remark | undefined {
  if (hiddenBy) return { field: hiddenBy, key: 'imports.remarks.draft' };
  if (!cells.id && words.saysTotal(cells.name || (texts.find(Boolean) ?? '')))
    return { key: 'imports.remarks.total' };
  const isGroup = !cells.price && texts.some((text) => text === 'grouped' || text === 'bundle');
  return isGroup ? { key: 'imports.remarks.group' } : undefined;
}

/** `Furniture, Garden`, or the nearest to the leaf in `Home & Garden > Lighting > Lamps`. */
function tagsIn(cell: string): Tag[] | undefined {
  const tags = cell
    .split(/[,;|/\n]| y | and /)
    .flatMap((path) => path.split('>').map(words.readTag).findLast(Boolean) ?? []);
  return tags.length > 0 ? [...new Set(tags)] : undefined;
}

function textsOf({ cells }: Line, isLenient: boolean, { errors, notes }: Offer): Values {
  function fitted(field: Field, text: string, limit: number): string | undefined {
    const short = isLenient ? shortened(text, limit) : text;
    if (short !== text) notes.push({ field, key: 'imports.remarks.shortened' });
    return short || undefined;
  }
  const description = cells.description || cells.summary;
  const isMangled = keysOfMangled(cells.reference).length > 0;
  // Etsy lists every variant's code.
  const reference = isLenient ? cells.reference.split(',')[0] : cells.reference;
  const texts = {
    name: fitted('name', isLenient ? withoutHtml(cells.name) : cells.name, MAX_NAME_LENGTH),
    description: fitted(
      'description',
      withoutHtml(isLenient ? description.replaceAll('\\n', '\n') : description),
      MAX_DESCRIPTION_LENGTH,
    ),
    reference: (!isMangled && reference) || undefined,
  };
  const { value, problems = [] } = check(advertPatch, texts);
  for (const { field, key } of problems) errors.push({ field: field as Field, key });
  const read = value ?? texts;
  return {
    name: read.name?.replace(/\s+/g, ' '),
    description: read.description,
    reference: read.reference ?? undefined,
  };
}

function keywordsOf({ cells }: Line, notes: Remark[]): Values {
  function keyword<Value>(
    field: Field,
    read: (cell: string) => Value | undefined,
    key: MessageKey,
  ): Value | undefined {
    if (!/[^-–]/.test(cells[field])) return undefined;
    const value = read(cells[field]);
    if (value === undefined) notes.push({ field, key, value: cells[field] });
    return value;
  }
  // One column "Estado" may say "bueno" of one piece and "vendido" of the next.
  const misplaced = cells.condition ? words.readStatus(cells.condition) : undefined;
  const status = keyword('status', words.readStatus, 'imports.remarks.statusUnknown') ?? misplaced;
  const condition = misplaced
    ? undefined
    : keyword('condition', words.readCondition, 'imports.remarks.conditionUnknown');
  return {
    type: keyword('type', words.readType, 'imports.remarks.typeUnknown'),
    tags: tagsIn(cells.tags),
    condition: condition === 'used' ? undefined : condition,
    status: status === 'draft' || status === 'live' ? undefined : status,
  };
}

/** `currency` is the one that a workbook's cells are formatted in. */
export function offersOf(products: Product[], table: Table, now: Date, currency?: string): Offer[] {
  const [readPrice, readMeasures] = [priceReader(table, now, currency), measureReader(table)];
  return products.map((lines) => {
    const [head] = lines;
    const stock = stockOf(lines, table);
    const price = readPrice(head, stock.variants);
    const offer: Offer = {
      lines,
      values: {},
      isFree: words.saysFree(head.cells.price),
      laterPrices: price.later,
      isShown: saysShown(head),
      photos: [...new Set(lines.flatMap(({ photos }) => photos))],
      skip: skipOf(head, stock.hiddenBy),
      errors: price.errors,
      notes: [...price.notes, ...stock.notes],
    };
    const texts = textsOf(head, isShop(table), offer);
    const keywords = keywordsOf(head, offer.notes);
    const name = (texts.name ?? texts.description ?? '').slice(0, MAX_NAME_LENGTH);
    const { sides, notes } = readMeasures([head, price.lines[0] ?? head], name);
    offer.notes.push(...notes);
    const status =
      stock.isInStock === false ? 'sold' : (keywords.status ?? (stock.isInStock && 'available'));
    // The advert has one price, so only the variants that cost that count.
    const units = unitsOf(head, price.lines[0] ? price.lines : stock.variants, table, offer.notes);
    // A shop that takes orders with none left does not say how many it will sell.
    const quantity = units === 0 && status !== 'sold' ? undefined : units;
    offer.values = { ...texts, ...keywords, ...sides, price: price.cents, status, quantity };
    if (table.priceOptions.length > 0)
      offer.errors = [{ field: 'price', key: 'imports.remarks.priceUnchosen' }];
    if (head.isShifted) offer.errors = [{ key: 'imports.remarks.shifted' }];
    return offer;
  });
}
