import { setImmediate as giveWay } from 'node:timers/promises';
import { Types } from 'mongoose';
import { MAX_ADVERTS_PER_MEMBER } from '@/lib/adverts/schema';
import { heldAmong } from '@/lib/deals/server/about-adverts';
import type { Columns } from '../schema';
import { offerOf, type Offer } from '../sheet/offer';
import { productsOf } from '../sheet/products';
import type { Remark } from '../sheet/remark';
import type { Field } from '../terms';
import { uploadsOf } from './files';
import { handleOf, match, stockOf, type StockItem } from './match';
import { ImportRows, type PlannedRow, type StoredImport } from './model';
import { indexUploads } from './plan-photos';
import { planRow } from './plan-row';
import type { Sheet } from './read-sheet';

const ROWS_AT_A_TIME = 25;
const ROWS_PER_WRITE = 200;

/** Like `map`, but yields to the event loop every few rows. */
async function mapYielding<Item, Result>(
  items: Item[],
  convert: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.push(convert(item)) % ROWS_AT_A_TIME === 0) await giveWay();
  }
  return results;
}

/** A code that an earlier row has, or that belongs to another advert than the row's. */
function refuseRepeats(offers: Offer[], matches: Map<Offer, StockItem>, stock: StockItem[]): void {
  const holders = new Map(stock.map((item) => [item.advert.reference, item]));
  const seen = new Map<string, number>();
  for (const offer of offers.filter(({ skip }) => !skip)) {
    const [{ row, cells }] = offer.lines;
    const { reference } = offer.edit;
    const codes: [Field, unknown][] = [
      ['reference', reference],
      ['id', handleOf(offer) ?? cells.id],
    ];
    for (const [field, code] of codes.filter(([, one]) => one)) {
      const earlier = seen.get(`${field} ${String(code)}`);
      if (earlier)
        offer.errors.push({ field, key: 'imports.remarks.repeated', value: String(earlier) });
      else seen.set(`${field} ${String(code)}`, row);
    }
    const holder = reference && holders.get(reference);
    if (holder && holder !== matches.get(offer) && offer.errors.length === 0) {
      offer.errors.push({ field: 'reference', key: 'adverts.errors.referenceTaken' });
    }
  }
}

function keepWithinLimit(rows: PlannedRow[], room: number): void {
  const errors: Remark[] = [{ field: 'name', key: 'imports.remarks.noRoom' }];
  for (const row of rows.filter(({ action }) => action === 'create').slice(Math.max(room, 0))) {
    Object.assign(row, { action: 'error', errors, notes: [], photos: undefined });
  }
}

/** Stores what the import would do with each product. It changes no advert. */
export async function plan(
  { _id: importId, ownerId, choices }: Pick<StoredImport, '_id' | 'ownerId' | 'choices'>,
  { lines, layout, currency }: Sheet,
): Promise<Pick<StoredImport, 'planId' | 'headings' | 'columns'>> {
  const offers = await mapYielding(productsOf(lines, layout), (one) =>
    offerOf(one, layout, currency),
  );
  const stock = await stockOf(ownerId.toString());
  const matches = match(offers, stock);
  refuseRepeats(offers, matches, stock);
  const context = {
    choices,
    uploads: indexUploads(await uploadsOf(importId), offers),
    held: await heldAmong(stock.flatMap(({ advert }) => (advert.reserved ? advert._id : []))),
  };
  const rows = await mapYielding(offers, (offer) => planRow(offer, matches.get(offer), context));
  keepWithinLimit(rows, MAX_ADVERTS_PER_MEMBER - stock.length);

  const planId = new Types.ObjectId();
  for (let at = 0; at < rows.length; at += ROWS_PER_WRITE) {
    const stored = rows.slice(at, at + ROWS_PER_WRITE).map((row) => {
      const isPending = row.action === 'create' || row.action === 'update';
      return { ...row, ownerId, importId, planId, isPending };
    });
    await ImportRows.collection.insertMany(stored, { ignoreUndefined: true });
  }
  const named = Object.entries(layout.columnOf).map(([field, at]) => [field, layout.headings[at]]);
  return { planId, headings: layout.headings, columns: Object.fromEntries(named) as Columns };
}
