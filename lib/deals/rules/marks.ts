import { Refusal } from '@/lib/shared/errors';
import { holderOf, move, sell, setFlags, type DealSet, type Flags } from './deal-set';
import { advertIdsIn, type DealRecord } from './record';
import { takeStep } from './steps';

/** What the owner's two toggles do to an advert and its deals. */
export function mark(dealSet: DealSet, advertId: string, flag: keyof Flags, value: boolean): void {
  if (dealSet.flags.get(advertId)?.[flag] === value) return;
  const holder = holderOf(dealSet, [advertId]);
  if (flag === 'reserved' && holder) takeStep(dealSet, holder, 'owner', { step: 'cancel' });
  else if (flag === 'reserved' || !value) setFlags(dealSet, [advertId], { [flag]: value });
  else if (holder?.adverts.length === 1) takeStep(dealSet, holder, 'owner', { step: 'complete' });
  else sell(dealSet, [advertId]);
}

export function sellToSomeoneElse(dealSet: DealSet, advertId: string): void {
  const holder = holderOf(dealSet, [advertId]);
  const cancellation = { step: 'cancel', by: 'owner', state: 'cancelled' } as const;
  if (holder) move(dealSet, holder, cancellation, { reason: 'sold' });
  mark(dealSet, advertId, 'sold', true);
}

/** Completes an open deal at once, on the owner's word. */
export function handOver(dealSet: DealSet, deal: DealRecord, priceCents = deal.priceCents): void {
  const entry = { step: 'hand-over', by: 'owner', state: 'completed', priceCents } as const;
  move(dealSet, deal, entry, { priceCents });
  sell(dealSet, advertIdsIn(deal));
  setFlags(dealSet, advertIdsIn(deal), { reserved: false });
}

/** Accepts the guest's offer or, when it is theirs to accept, keeps the adverts until they do. */
export function reserveFor(dealSet: DealSet, deal: DealRecord): void {
  if (deal.state === 'agreed') return;
  const ids = advertIdsIn(deal);
  if (deal.state === 'waiting' || holderOf(dealSet, ids)) {
    throw new Refusal('CONFLICT', 'deals.errors.heldAlready');
  }
  if (deal.turn === 'owner') return takeStep(dealSet, deal, 'owner', { step: 'accept' });
  setFlags(dealSet, ids, { reserved: true });
  dealSet.deals.set(deal._id, { ...deal, promised: true });
}
