import { advertIdsIn, holds, isOpen, type DealRecord, type Entry, type Reason } from './record';
import { expiryOf } from './timetable';

// Bargaining has no limit, and a document's size has.
const HISTORY_KEPT = 100;

export interface Flags {
  reserved: boolean;
  sold: boolean;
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
  flags: Map<string, Flags>;
  /** A sort key behind every deal that is already waiting. */
  nextTicket: () => string;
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

export function holderOf(dealSet: DealSet, advertIds: string[]): DealRecord | undefined {
  return openDealsOn(dealSet, advertIds).find(holds);
}

export function areFree(dealSet: DealSet, advertIds: string[]): boolean {
  return advertIds.every((id) => !dealSet.flags.get(id)?.reserved);
}

export function setFlags(dealSet: DealSet, advertIds: string[], changes: Partial<Flags>): void {
  for (const id of advertIds) {
    const flags = dealSet.flags.get(id);
    if (flags) dealSet.flags.set(id, { ...flags, ...changes });
  }
}

/** Moves a deal on by one version. One that stops holding its adverts lets go of them. */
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
  const entry = { ...happening, at: happening.step === 'expire' ? next.since : dealSet.now };
  dealSet.deals.set(deal._id, { ...next, history: [...deal.history, entry].slice(-HISTORY_KEPT) });
  if (holds(deal) !== holds(next)) setFlags(dealSet, advertIdsIn(deal), { reserved: holds(next) });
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

export function sell(dealSet: DealSet, advertIds: string[]): void {
  for (const id of advertIds) loseAdvert(dealSet, id, 'sold');
  setFlags(dealSet, advertIds, { sold: true });
}

/** Each ends at its own deadline, however late this runs. */
export function expireOverdue(dealSet: DealSet): void {
  for (const deal of dealSet.deals.values()) {
    const since = expiryOf(deal);
    if (since && since <= dealSet.now)
      move(dealSet, deal, { step: 'expire', state: 'expired' }, { since });
  }
}
