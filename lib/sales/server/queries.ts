import type { ClientSession } from 'mongoose';
import type { AddedUnits } from '@/lib/adverts/server/stale-count';
import { csvFile } from '@/lib/platform/csv';
import { translate } from '@/lib/platform/translate';
import { dayOf, momentAt, startOfDay } from '@/lib/shared/dates';
import { Refusal } from '@/lib/shared/errors';
import type { Locale } from '@/lib/shared/locales';
import { fromCents } from '@/lib/shared/money';
import { usernamesOf } from '@/lib/users/server/queries';
import type { Period, Sale } from '../schema';
import { Sales, type StoredSale } from './model';

const COLUMNS = [
  'day',
  'reference',
  'name',
  'quantity',
  'price',
  'deliveryPrice',
  'buyer',
] as const;

function toSale(stored: StoredSale): Sale {
  const { _id, at, reference = null, name = null, units, priceCents, deliveryCents } = stored;
  return {
    ...{ _id, day: dayOf(at), reference, name, quantity: units },
    ...{ price: fromCents(priceCents), priceCents },
    deliveryPrice: deliveryCents === undefined ? null : fromCents(deliveryCents),
    buyer: null,
  };
}

export async function findSaleBy(requestKey: string, session: ClientSession): Promise<Sale | null> {
  const stored = await Sales.findOne({ requestKey }, null, { session }).lean();
  return stored && toSale(stored);
}

/** Both of the period's days are in it. */
export function within({ from, to }: Period): { at: { $gte: Date; $lt?: Date } } {
  const $gte = from ? startOfDay(from) : new Date(0);
  return { at: { $gte, ...(to && { $lt: momentAt(to, 24 * 60) }) } };
}

/** Oldest first. */
export async function listSales(sellerId: string, period: Period = {}): Promise<Sale[]> {
  const found: [Sale, buyerId?: string][] = [];
  // In small batches, so that years of sales keep no request waiting.
  const cursor = Sales.find({ sellerId, ...within(period) })
    .sort({ at: 1, _id: 1 })
    .lean();
  for await (const stored of cursor.cursor({ batchSize: 500 }))
    found.push([toSale(stored), stored.buyerId]);
  const buyers = await usernamesOf(found.flatMap(([, buyerId]) => buyerId ?? []));
  return found.map(([sale, buyerId = '']) => ({ ...sale, buyer: buyers.get(buyerId) ?? null }));
}

export async function hasSales(sellerId: string): Promise<boolean> {
  return (await Sales.exists({ sellerId })) !== null;
}

/** The ids of the member's adverts that have ever sold a unit. */
export function advertsWithSales(sellerId: string): Promise<string[]> {
  return Sales.distinct('advertId', { sellerId });
}

/** Refuses to add just as many units as the advert's latest sales took off. */
export async function refuseCountBeforeSales(
  { ownerId: sellerId, advertId, units }: AddedUnits,
  session: ClientSession,
): Promise<void> {
  const latest = await Sales.find({ sellerId, advertId }, { units: 1 }, { session, limit: units })
    .sort({ at: -1, _id: -1 })
    .lean();
  let sold = 0;
  if (!latest.some((sale) => (sold += sale.units) === units)) return;
  const key = 'sales.errors.countBeforeSales';
  throw new Refusal('CONFLICT', key, { fields: [{ field: 'quantity', key }] });
}

export async function salesSheet(
  sellerId: string,
  period: Period,
  locale: Locale,
): Promise<Response> {
  const headings = COLUMNS.map((column) => translate(locale, `sales.columns.${column}`));
  const sales = await listSales(sellerId, period);
  const lines = sales.map((sale) => COLUMNS.map((column) => sale[column] ?? undefined));
  return csvFile(translate(locale, 'sales.file'), [headings, ...lines], locale);
}
