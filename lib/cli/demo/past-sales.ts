import type { Advert } from '@/lib/adverts/schema';
import { inTransaction } from '@/lib/platform/database';
import { findSaleBy } from '@/lib/sales/server/queries';
import { recordSales, type NewSale } from '@/lib/sales/server/records';
import { DAY_MS } from '@/lib/shared/durations';

const SALES = 240;
const DAYS = 270;
const requestKeyOf = (number: number): string => `demo-past-sale-${number}`;

/** Nine months of things like the demo's own, sold ever more often, for the console's results. */
export async function stockPastSales(adverts: Advert[], sellerId: string): Promise<void> {
  const forSale = adverts.filter(({ type }) => type === 'sell');
  const sales = Array.from({ length: SALES }, (_, number): NewSale[] => {
    // A prime step goes through the adverts in no visible order.
    const like = forSale[(number * 101) % forSale.length];
    if (!like) return [];
    const daysAgo = 1 + DAYS * (1 - Math.sqrt(number / SALES));
    return [
      {
        ...{ name: like.name, tags: like.tags, priceCents: number % 7 ? like.priceCents : 0 },
        ...{ at: new Date(Date.now() - daysAgo * DAY_MS), units: 1, by: 'counter', sellerId },
        requestKey: requestKeyOf(number),
      },
    ];
  });
  await inTransaction(async (session) => {
    if (!(await findSaleBy(requestKeyOf(0), session))) await recordSales(sales.flat(), session);
  });
}
