import type { ClientSession } from 'mongoose';
import { Refusal } from '@/lib/shared/errors';
import { countCeiling, offsetOf, pageCount, type Paged, type Paging } from '@/lib/shared/paging';
import { lockUser } from '@/lib/users/server/accounts';
import type { EndedContact } from '@/lib/users/server/contact-ended';
import { findUsers, type Account } from '@/lib/users/server/queries';
import type { Period } from '../schema';
import { Sales, type SaleFacts, type StoredSale } from './model';
import { within } from './queries';

export const SALE_ORDERS = ['priceCents', 'units', 'at'] as const;

/** It has no name and no seller once their account is gone. */
export type InspectedSale = SaleFacts & Pick<StoredSale, '_id' | 'name'> & { seller?: Account };

/** The highest first, by price, units or time. */
export async function pageOfSales(
  period: Period,
  order: (typeof SALE_ORDERS)[number],
  paging: Paging,
): Promise<Paged<InspectedSale>> {
  const page = { sort: { [order]: -1, _id: -1 }, skip: offsetOf(paging), limit: paging.limit };
  const [sales, count] = await Promise.all([
    Sales.find(within(period), null, page).lean<StoredSale[]>(),
    Sales.countDocuments(within(period), { limit: countCeiling(paging) }),
  ]);
  const sellers = await findUsers(sales.flatMap(({ sellerId }) => sellerId ?? []));
  const results = sales.map((sale) => ({
    ...sale,
    seller: sellers.find(({ _id }) => _id === sale.sellerId),
  }));
  return { results, ...pageCount(count, paging) };
}

export async function setSaleStruck(saleId: string, struck: boolean): Promise<void> {
  const change = struck ? { struck } : { $unset: { struck: true } };
  const { matchedCount } = await Sales.updateOne({ _id: saleId }, change);
  if (matchedCount === 0) throw new Refusal('NOT_FOUND', 'common.errors.notFound');
}

/** A suspended seller's sales are left out by their id, which the erasure takes off them. */
export async function strikeSalesOfErased(
  { reason, userId }: EndedContact,
  session: ClientSession,
): Promise<void> {
  if (reason === 'account-deleted' && (await lockUser(userId, session))?.suspended)
    await Sales.updateMany({ sellerId: userId }, { struck: true }, { session });
}
