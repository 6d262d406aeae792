import { advertIdsIn, isOpen, touches, type DealRecord, type Entry } from './record';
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
  flags: Map<string, Flags>;
  /** A sort key behind every deal that is already waiting. */
  nextTicket: () => string;
}

export type Happening = Omit<Entry, 'at'>;

export function openDealsOn(dealSet: DealSet, advertIds: string[]): DealRecord[] {
  return [...dealSet.deals.values()].filter((deal) => isOpen(deal) && touches(deal, advertIds));
}

export function holderOf(dealSet: DealSet, advertIds: string[]): DealRecord | undefined {
  return openDealsOn(dealSet, advertIds).find(({ state }) => state === 'agreed');
}

export function areFree(dealSet: DealSet, advertIds: string[]): boolean {
  return advertIds.every((id) => !dealSet.flags.get(id)?.reserved);
}

export function setFlags(dealSet: DealSet, advertIds: string[], changes: Partial<Flags>): void {
  for (const id of advertIds) {
    const flags = dealSet.flags.get(id);
    if (flags) dealSet.flags.set(id, { ...flags, ...changes });
  }
  if (changes.reserved === undefined) return;
  for (const deal of openDealsOn(dealSet, advertIds)) {
    if (deal.promised) dealSet.deals.set(deal._id, { ...deal, promised: false });
  }
}

/** Moves a deal on by one version. An agreed deal that ends lets go of its adverts. */
export function move(
  dealSet: DealSet,
  deal: DealRecord,
  happening: Happening,
  changes: Partial<DealRecord> = {},
): void {
  const { state } = happening;
  const isNewState = state !== deal.state;
  const fresh = isNewState && { since: dealSet.now, turn: undefined, proposal: undefined };
  const next = { ...deal, ...fresh, ...changes, state, version: deal.version + 1 };
  const entry = { ...happening, at: happening.step === 'expire' ? next.since : dealSet.now };
  dealSet.deals.set(deal._id, { ...next, history: [...deal.history, entry].slice(-HISTORY_KEPT) });
  if (isNewState && deal.state === 'agreed')
    setFlags(dealSet, advertIdsIn(deal), { reserved: false });
}

export function lose(dealSet: DealSet, deals: DealRecord[], reason: DealRecord['reason']): void {
  for (const deal of deals) move(dealSet, deal, { step: 'lose', state: 'lost' }, { reason });
}

export function sell(dealSet: DealSet, advertIds: string[]): void {
  lose(dealSet, openDealsOn(dealSet, advertIds), 'sold');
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

/** Calls each waiting deal whose adverts are all free and have no called deal ahead of it. */
export function advanceLine(dealSet: DealSet): void {
  const line = [...dealSet.deals.values()]
    .filter(({ state }) => state === 'waiting')
    .sort((one, other) => (String(one.ticket) < String(other.ticket) ? -1 : 1));
  for (const deal of line) {
    const ids = advertIdsIn(deal);
    if (!areFree(dealSet, ids)) continue;
    if (openDealsOn(dealSet, ids).some(({ state, ticket }) => state === 'offered' && ticket))
      continue;
    const { priceCents } = deal;
    move(dealSet, deal, { step: 'next-in-line', state: 'offered', priceCents }, { turn: 'owner' });
  }
}
