import type { Advert } from '@/lib/adverts/schema';
import { MAX_ADVERTS } from '@/lib/deals/limits';
import { handoverOf } from '@/lib/deals/rules/record';
import type { Purchase } from '@/lib/deals/server/purchases';
import { groupsOf } from '@/lib/shared/lists';
import { fromCents } from '@/lib/shared/money';
import { costOf } from '../cost';
import type { Area, Plan } from '../schema';
import { isDeliveredTo } from './candidates';
import { sumOf, type Standing } from './standing';

type ToBuy = Standing & { advert: Advert };

const toBuy = (standings: Standing[]): ToBuy[] =>
  standings.filter((one): one is ToBuy => one.state === 'available');

function settledDeals(standings: Standing[]): [Purchase, ...Purchase[]][] {
  const purchases = standings.flatMap(({ settled }) => settled);
  return groupsOf(purchases, ({ dealId }) => dealId);
}

/** What was agreed for delivery and, in a plan that wants it, what the other sellers ask. */
export function deliveryCentsOf(standings: Standing[], { delivered, near }: Area): number {
  const brought = toBuy(standings).filter(({ advert }) => isDeliveredTo(advert, near));
  const agreed = sumOf(settledDeals(standings), ([{ deliveryCents = 0 }]) => deliveryCents);
  return agreed + costOf(brought, delivered).deliveryPriceCents;
}

/** One offer to each seller, for what no member has offered for. A deal holds only so many. */
export function offersFor(standings: Standing[], area: Area, closed: Set<string>): Plan['offers'] {
  const open = toBuy(standings).filter(
    ({ advert, offered }) => offered.length === 0 && !closed.has(advert.ownerId),
  );
  return groupsOf(open, ({ advert }) => advert.ownerId).map((all) => {
    const [{ advert: first }] = all;
    const lines = all.slice(0, MAX_ADVERTS);
    const priceCents = sumOf(lines, (line) => line.priceCents);
    const reaches = lines.every(({ advert }) => isDeliveredTo(advert, area.near));
    return {
      seller: first.owner,
      advertIds: lines.map(({ advert }) => advert._id),
      quantities: lines.map(({ quantity }) => quantity),
      price: fromCents(priceCents),
      priceCents,
      handover: reaches && area.delivered ? 'delivery' : 'pickup',
      delivery: (reaches && first.delivery) || null,
    };
  });
}

export function handoversOf(
  standings: Standing[],
  readerId: string | undefined,
  nameOf: (userId: string | null) => string,
): Plan['handovers'] {
  const timeOf = ([{ pickupAt }]: [Purchase, ...Purchase[]]): number =>
    pickupAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  return settledDeals(standings)
    .filter(([{ state }]) => state === 'agreed')
    .sort((one, other) => timeOf(one) - timeOf(other))
    .map((purchases) => {
      const [deal] = purchases;
      return {
        dealId: deal.buyerId === readerId ? deal.dealId : null,
        buyer: nameOf(deal.buyerId),
        seller: nameOf(deal.sellerId),
        advertIds: purchases.map(({ advertId }) => advertId),
        handover: handoverOf(deal),
        at: deal.pickupAt?.toISOString() ?? null,
      };
    });
}
