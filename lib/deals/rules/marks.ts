import { Refusal } from '@/lib/shared/errors';
import { holderOf, move, sell, setFlags, type Book, type Flags } from './book';
import { advertIdsIn, type DealRecord } from './record';
import { takeStep } from './steps';

/** What the owner's two toggles do to an advert and its deals. */
export function mark(book: Book, advertId: string, flag: keyof Flags, value: boolean): void {
  if (book.flags.get(advertId)?.[flag] === value) return;
  const holder = holderOf(book, [advertId]);
  if (flag === 'reserved' && holder) takeStep(book, holder, 'owner', { step: 'cancel' });
  else if (flag === 'reserved' || !value) setFlags(book, [advertId], { [flag]: value });
  else if (holder?.adverts.length === 1) takeStep(book, holder, 'owner', { step: 'complete' });
  else sell(book, [advertId]);
}

export function sellToSomeoneElse(book: Book, advertId: string): void {
  const holder = holderOf(book, [advertId]);
  const cancellation = { step: 'cancel', by: 'owner', state: 'cancelled' } as const;
  if (holder) move(book, holder, cancellation, { reason: 'sold' });
  mark(book, advertId, 'sold', true);
}

/** Completes an open deal at once, on the owner's word. */
export function handOver(book: Book, deal: DealRecord, priceCents = deal.priceCents): void {
  const entry = { step: 'hand-over', by: 'owner', state: 'completed', priceCents } as const;
  move(book, deal, entry, { priceCents });
  sell(book, advertIdsIn(deal));
  setFlags(book, advertIdsIn(deal), { reserved: false });
}

/** Accepts the guest's offer or, when it is theirs to accept, keeps the adverts until they do. */
export function reserveFor(book: Book, deal: DealRecord): void {
  if (deal.state === 'agreed') return;
  const ids = advertIdsIn(deal);
  if (deal.state === 'waiting' || holderOf(book, ids)) {
    throw new Refusal('CONFLICT', 'deals.errors.heldAlready');
  }
  if (deal.turn === 'owner') return takeStep(book, deal, 'owner', { step: 'accept' });
  setFlags(book, ids, { reserved: true });
  book.deals.set(deal._id, { ...deal, promised: true });
}
