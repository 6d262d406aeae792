import { randomUUID } from 'node:crypto';
import type { QueryFilter } from 'mongoose';
import { inTransaction } from '@/lib/platform/database';
import { Sales, type SaleFacts, type StoredSale } from './model';
import { kindOf } from './records';

const BATCH = 500;

/** Under a new id, since the upgrade made the old one from the advert's or the deal's. */
function anonymous({ at, units, priceCents, tags, kind, struck }: SaleFacts): StoredSale {
  return { _id: randomUUID(), at, units, priceCents, tags, kind, struck };
}

/** Reads the kind while the name is still there, then drops what belongs to members who are gone. */
function without(userId: string | undefined, { unclassified, ...stored }: StoredSale): StoredSale {
  const sale = unclassified ? { ...stored, kind: kindOf(stored) } : stored;
  if (!sale.sellerId || sale.sellerId === userId) return anonymous(sale);
  if (sale.buyerId && sale.buyerId !== userId) return sale;
  return { ...sale, buyerId: undefined, name: sale.wanted ? undefined : sale.name };
}

/** One batch. False once none is left. */
function rewriteSome(filter: QueryFilter<StoredSale>, goneId?: string): Promise<boolean> {
  return inTransaction(async (session) => {
    const found = await Sales.find(filter, null, { session, limit: BATCH }).lean();
    if (found.length === 0) return false;
    await Sales.deleteMany({ _id: { $in: found.map(({ _id }) => _id) } }, { session });
    await Sales.insertMany(
      found.map((sale) => without(goneId, sale)),
      { session },
    );
    return true;
  });
}

export async function eraseSalesOf(userId: string): Promise<void> {
  while (await rewriteSome({ $or: [{ sellerId: userId }, { buyerId: userId }] }, userId));
}

export function classifySomeSales(): Promise<boolean> {
  return rewriteSome({ unclassified: true });
}
