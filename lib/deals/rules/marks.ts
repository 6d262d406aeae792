import { Refusal } from '@/lib/shared/errors';
import { holderOf, move, sell, setFlags, type DealSet, type Flags } from './deal-set';
import { advertIdsIn, holds, lastPriceBy, type DealRecord } from './record';
import { takeStep } from './steps';

/** An agreed deal ends with its hold. An offer goes on without one. */
function release(dealSet: DealSet, holder: DealRecord): void {
  if (holder.state === 'agreed') return takeStep(dealSet, holder, 'owner', { step: 'cancel' });
  move(
    dealSet,
    holder,
    { step: 'release', by: 'owner', state: 'offered' },
    { promised: undefined },
  );
}

/** What the owner's two toggles do to an advert and its deals. */
export function mark(dealSet: DealSet, advertId: string, flag: keyof Flags, value: boolean): void {
  if (dealSet.flags.get(advertId)?.[flag] === value) return;
  const holder = holderOf(dealSet, [advertId]);
  if (flag === 'reserved' && holder) release(dealSet, holder);
  else if (flag === 'reserved' || !value) setFlags(dealSet, [advertId], { [flag]: value });
  else if (holder?.state === 'agreed' && holder.adverts.length === 1)
    takeStep(dealSet, holder, 'owner', { step: 'complete' });
  else sell(dealSet, [advertId]);
}

export function sellToSomeoneElse(dealSet: DealSet, advertId: string): void {
  const holder = holderOf(dealSet, [advertId]);
  if (holder?.state === 'agreed') {
    const cancellation = { step: 'cancel', by: 'owner', state: 'cancelled' } as const;
    move(dealSet, holder, cancellation, { reason: 'sold', lostAdvertId: advertId });
  }
  mark(dealSet, advertId, 'sold', true);
}

/** Completes an open deal at once, on the owner's word: by default, at the guest's last price. */
export function handOver(
  dealSet: DealSet,
  deal: DealRecord,
  priceCents = lastPriceBy(deal, 'guest') ?? deal.priceCents,
): void {
  if (deal.state === 'agreed' && priceCents === deal.priceCents)
    return takeStep(dealSet, deal, 'owner', { step: 'complete' });
  const entry = { step: 'hand-over', by: 'owner', state: 'completed', priceCents } as const;
  move(dealSet, deal, entry, { priceCents });
  sell(dealSet, advertIdsIn(deal));
  setFlags(dealSet, advertIdsIn(deal), { reserved: false });
}

/** Accepts the guest's offer or, when it is theirs to accept, holds the adverts for it. */
export function reserveFor(dealSet: DealSet, deal: DealRecord): void {
  if (!holds(deal) && (deal.state === 'waiting' || holderOf(dealSet, advertIdsIn(deal)))) {
    throw new Refusal('CONFLICT', 'deals.errors.heldAlready');
  }
  if (deal.turn === 'owner') return takeStep(dealSet, deal, 'owner', { step: 'accept' });
  if (holds(deal)) return;
  const { priceCents } = deal;
  const entry = { step: 'reserve', by: 'owner', state: 'offered', priceCents } as const;
  move(dealSet, deal, entry, { promised: true, since: dealSet.now });
}
