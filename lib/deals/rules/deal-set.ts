import { freeOf, unsoldOf, type Stock } from '@/lib/adverts/quantity';
import { requireOneSide } from './own-side';
import {
  advertIdsIn,
  holds,
  isOpen,
  memberIn,
  unitsIn,
  type DealRecord,
  type Entry,
  type Reason,
} from './record';
import { expiryOf } from './timetable';

// Bargaining has no limit, and a document's size has.
const HISTORY_KEPT = 100;

/** Units of one advert that have changed hands. */
export interface Sold {
  advertId: string;
  units: number;
  /** `mark` is the owner's Mark as sold, which marking it available undoes. */
  by: 'deal' | 'counter' | 'mark';
  dealId?: string;
  /** For all the units, without a deal. By default, what the advert asks. */
  priceCents?: number;
  requestKey?: string;
}

/**
 * Some adverts and every open deal on them, which is all that the rules need to see. They replace
 * what they change in it, and the caller stores the difference.
 */
export interface DealSet {
  now: Date;
  deals: Map<string, DealRecord>;
  /** The ids of each advert's deals, so that no rule has to read them all. */
  byAdvert: Map<string, string[]>;
  stocks: Map<string, Stock>;
  /** What the rules have sold, for the caller to record. */
  sales: Sold[];
  /** A sort key behind every deal that is already waiting. */
  nextTicket: () => string;
  /** The helper who is taking the steps of one of the members. */
  acting?: { shopId: string; helperId: string };
}

export type Happening = Omit<Entry, 'at'>;

export function addDeal(dealSet: DealSet, deal: DealRecord): void {
  dealSet.deals.set(deal._id, deal);
  for (const id of advertIdsIn(deal)) {
    const others = dealSet.byAdvert.get(id);
    if (others) others.push(deal._id);
    else dealSet.byAdvert.set(id, [deal._id]);
  }
}

export function openDealsOn({ deals, byAdvert }: DealSet, advertIds: string[]): DealRecord[] {
  const ids = new Set(advertIds.flatMap((id) => byAdvert.get(id) ?? []));
  return [...ids].flatMap((id) => deals.get(id) ?? []).filter(isOpen);
}

export function holdersOf(dealSet: DealSet, advertId: string): DealRecord[] {
  return openDealsOn(dealSet, [advertId]).filter(holds);
}

export function heldByDeals(dealSet: DealSet, advertId: string): number {
  return unitsIn(holdersOf(dealSet, advertId), advertId);
}

const NONE: Stock = { quantity: 1, held: 0, sold: true };

/** An advert that is gone has none to sell. */
export function stockIn({ stocks }: DealSet, advertId: string): Stock {
  return stocks.get(advertId) ?? NONE;
}

/** Whether enough of each of its adverts are free. */
export function fits(dealSet: DealSet, { adverts }: DealRecord): boolean {
  return adverts.every(({ _id, quantity = 1 }) => quantity <= freeOf(stockIn(dealSet, _id)));
}

/** Whether it fits once the units that the owner holds by hand count as free. */
export function fitsBesideDeals(dealSet: DealSet, { adverts }: DealRecord): boolean {
  return adverts.every(
    ({ _id, quantity = 1 }) =>
      quantity <= unsoldOf(stockIn(dealSet, _id)) - heldByDeals(dealSet, _id),
  );
}

/** No more can be held than there are, so what is held by hand gives way to a deal or a sale. */
export function setStock(dealSet: DealSet, advertId: string, changes: Partial<Stock>): void {
  const next = { ...stockIn(dealSet, advertId), ...changes };
  dealSet.stocks.set(advertId, { ...next, held: Math.max(0, Math.min(next.held, next.quantity)) });
}

/** Adds the helper to an entry of their shop's. */
export function signed(
  { acting }: DealSet,
  memberId: string | null | undefined,
  entry: Entry,
): Entry {
  return acting && acting.shopId === memberId ? { ...entry, helperId: acting.helperId } : entry;
}

/** Moves a deal on by one version. One that stops holding its units lets go of them. */
export function move(
  dealSet: DealSet,
  deal: DealRecord,
  happening: Happening,
  changes: Partial<DealRecord> = {},
): void {
  const { state } = happening;
  const fresh = state !== deal.state && {
    since: dealSet.now,
    turn: undefined,
    promised: undefined,
    proposal: undefined,
  };
  const next = { ...deal, ...fresh, ...changes, state, version: deal.version + 1 };
  const at = happening.step === 'expire' ? next.since : dealSet.now;
  const entry = signed(dealSet, happening.by && memberIn(deal, happening.by), { ...happening, at });
  // Marking an advert moves its deals too, and a helper must not settle their own that way.
  if (entry.helperId) requireOneSide(deal, dealSet.acting);
  dealSet.deals.set(deal._id, { ...next, history: [...deal.history, entry].slice(-HISTORY_KEPT) });
  if (holds(deal) === holds(next)) return;
  for (const { _id, quantity = 1 } of deal.adverts) {
    const { held } = stockIn(dealSet, _id);
    setStock(dealSet, _id, { held: holds(next) ? held + quantity : held - quantity });
  }
}

export function lose(
  dealSet: DealSet,
  deal: DealRecord,
  reason: Reason,
  lostAdvertId?: string,
): void {
  move(dealSet, deal, { step: 'lose', state: 'lost' }, { reason, lostAdvertId });
}

export function loseAdvert(dealSet: DealSet, advertId: string, reason: Reason): void {
  for (const deal of openDealsOn(dealSet, [advertId])) lose(dealSet, deal, reason, advertId);
}

/** Each ends at its own deadline, however late this runs. */
export function expireOverdue(dealSet: DealSet): void {
  for (const deal of dealSet.deals.values()) {
    const since = expiryOf(deal);
    if (since && since <= dealSet.now)
      move(dealSet, deal, { step: 'expire', state: 'expired' }, { since });
  }
}
