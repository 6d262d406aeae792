import { advertIdsIn, isOpen, touches, type DealRecord, type Entry } from './record';
import { expiryOf } from './timetable';

// Two members can bargain for ever, and a document cannot grow with them.
const HISTORY_KEPT = 100;

export interface Flags {
  reserved: boolean;
  sold: boolean;
}

/**
 * Some adverts and every open deal on them, which is all that the rules need to see. They replace
 * what they change in it, and whoever opened the book stores the difference.
 */
export interface Book {
  now: Date;
  deals: Map<string, DealRecord>;
  flags: Map<string, Flags>;
  /** A place behind everyone who is in line already. */
  nextTicket: () => string;
}

export type Happening = Omit<Entry, 'at'>;

export function openDealsOn(book: Book, advertIds: string[]): DealRecord[] {
  return [...book.deals.values()].filter((deal) => isOpen(deal) && touches(deal, advertIds));
}

export function holderOf(book: Book, advertIds: string[]): DealRecord | undefined {
  return openDealsOn(book, advertIds).find(({ state }) => state === 'agreed');
}

export function areFree(book: Book, advertIds: string[]): boolean {
  return advertIds.every((id) => !book.flags.get(id)?.reserved);
}

export function setFlags(book: Book, advertIds: string[], changes: Partial<Flags>): void {
  for (const id of advertIds) {
    const flags = book.flags.get(id);
    if (flags) book.flags.set(id, { ...flags, ...changes });
  }
  if (changes.reserved === undefined) return;
  for (const deal of openDealsOn(book, advertIds)) {
    if (deal.promised) book.deals.set(deal._id, { ...deal, promised: false });
  }
}

/** Moves a deal on by one version. An agreed deal that ends lets go of its adverts. */
export function move(
  book: Book,
  deal: DealRecord,
  happening: Happening,
  changes: Partial<DealRecord> = {},
): void {
  const { state } = happening;
  const isNewState = state !== deal.state;
  const fresh = isNewState && { since: book.now, turn: undefined, proposal: undefined };
  const next = { ...deal, ...fresh, ...changes, state, version: deal.version + 1 };
  const entry = { ...happening, at: happening.step === 'expire' ? next.since : book.now };
  book.deals.set(deal._id, { ...next, history: [...deal.history, entry].slice(-HISTORY_KEPT) });
  if (isNewState && deal.state === 'agreed') setFlags(book, advertIdsIn(deal), { reserved: false });
}

export function lose(book: Book, deals: DealRecord[], reason: DealRecord['reason']): void {
  for (const deal of deals) move(book, deal, { step: 'lose', state: 'lost' }, { reason });
}

export function sell(book: Book, advertIds: string[]): void {
  lose(book, openDealsOn(book, advertIds), 'sold');
  setFlags(book, advertIds, { sold: true });
}

/** Each ends at its own deadline, however late this runs. */
export function expireOverdue(book: Book): void {
  for (const deal of book.deals.values()) {
    const since = expiryOf(deal);
    if (since && since <= book.now)
      move(book, deal, { step: 'expire', state: 'expired' }, { since });
  }
}

/** Calls each waiting deal whose adverts are all free and have no called deal ahead of it. */
export function advanceLine(book: Book): void {
  const line = [...book.deals.values()]
    .filter(({ state }) => state === 'waiting')
    .sort((one, other) => (String(one.ticket) < String(other.ticket) ? -1 : 1));
  for (const deal of line) {
    const ids = advertIdsIn(deal);
    if (!areFree(book, ids)) continue;
    if (openDealsOn(book, ids).some(({ state, ticket }) => state === 'offered' && ticket)) continue;
    const { priceCents } = deal;
    move(book, deal, { step: 'next-in-line', state: 'offered', priceCents }, { turn: 'owner' });
  }
}
