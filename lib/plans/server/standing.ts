import type { Advert } from '@/lib/adverts/schema';
import { findKnownAdverts } from '@/lib/adverts/server/queries';
import { findPurchases, type Purchase } from '@/lib/deals/server/purchases';
import { blockedWith } from '@/lib/safety/server/blocks';
import type { Item } from '../schema';
import type { StoredItem, StoredPlan } from './model';

/** An item as its advert and the members' deals leave it now. None of this is stored. */
export interface Standing extends Pick<Item, 'state' | 'quantity' | 'priceCents' | 'obstacle'> {
  item: StoredItem;
  /** Missing when it is no longer public. */
  advert?: Advert;
  /** Agreed or completed. They give the item its quantity and its price. */
  settled: Purchase[];
  /** Offered, or waiting in line. */
  offered: Purchase[];
}

export function sumOf<Some>(items: Some[], valueOf: (item: Some) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}

/** The sellers from whom none of these members can buy, because of a block. */
async function blockedWithAll(memberIds: string[]): Promise<Set<string>> {
  const [first = [], ...others] = await Promise.all(memberIds.map((id) => blockedWith(id)));
  return new Set([...first].filter((id) => others.every((blocked) => blocked.has(id))));
}

function standingOf(item: StoredItem, advert: Advert | undefined, all: Purchase[]): Standing {
  const purchases = all.filter(({ advertId }) => advertId === item.advertId);
  const offered = purchases.filter(({ state }) => state === 'offered' || state === 'waiting');
  const held = sumOf(offered, ({ isHeld, quantity }) => (isHeld ? quantity : 0));
  const isListed = advert?.type === 'sell' && (!advert.paused || held > 0);
  const isAvailable = isListed && advert.quantityFree + held >= item.quantity;
  // Someone who adds an advert that they once bought from, and that has more, wants more.
  const settled = purchases.filter(
    ({ state, completedAt }) =>
      state === 'agreed' || (completedAt && (completedAt >= item.addedAt || !isAvailable)),
  );

  const known = { item, settled, offered };
  if (settled.length > 0) {
    return {
      ...known,
      advert,
      state: settled.some(({ state }) => state === 'agreed') ? 'agreed' : 'bought',
      quantity: sumOf(settled, ({ quantity }) => quantity),
      priceCents: sumOf(settled, ({ priceCents }) => priceCents),
    };
  }
  return {
    ...known,
    advert: isListed ? advert : undefined,
    state: isAvailable ? 'available' : 'gone',
    quantity: item.quantity,
    priceCents: isAvailable ? advert.priceCents * item.quantity : 0,
  };
}

/** Nobody can offer for a piece while its edit waits for approval, or its seller is blocked. */
function withObstacles(standing: Standing, blocked: Set<string>): Standing {
  const { advert, state } = standing;
  const shown = { ...standing, advert: advert?.pending ? undefined : advert };
  if (!advert || state !== 'available') return shown;
  if (blocked.has(advert.ownerId))
    return { ...shown, state: 'gone', priceCents: 0, obstacle: 'blocked' };
  return advert.pending ? { ...shown, state: 'gone', priceCents: 0, obstacle: 'pending' } : shown;
}

/** Whether the members are told that it is gone. A wait may end, and nobody is told of a block. */
export const isLost = ({ state, obstacle }: Standing): boolean => state === 'gone' && !obstacle;

export async function standingsOf({
  items,
  memberIds,
}: Pick<StoredPlan, 'items' | 'memberIds'>): Promise<Standing[]> {
  const ids = items.map(({ advertId }) => advertId);
  // In this order, a member's deal that is agreed between the two reads cannot pass for another's.
  const adverts = new Map((await findKnownAdverts(ids)).map((advert) => [advert._id, advert]));
  const [purchases, blocked] = await Promise.all([
    findPurchases(memberIds, ids),
    blockedWithAll(memberIds),
  ]);
  return items.map((item) =>
    withObstacles(standingOf(item, adverts.get(item.advertId), purchases), blocked),
  );
}

/** What someone outside the plan may know: asking prices, and not that there is a deal or a block. */
export function withoutDeals(standing: Standing): Standing {
  const { item, advert } = standing;
  const isGone = !advert || isLost(standing);
  return {
    ...{ item, advert, settled: [], offered: [], quantity: item.quantity },
    state: isGone ? 'gone' : 'available',
    priceCents: isGone ? 0 : advert.priceCents * item.quantity,
  };
}
