import { invalidField, Refusal } from '@/lib/shared/errors';
import { PICKUP_WITHIN_MS } from '../limits';
import { areFree, holderOf, move, sell, type DealSet } from './deal-set';
import { advertIdsIn, holds, otherRole, type DealRecord, type Role } from './record';
import { stepsFor, TABLE } from './table';

/** A step with what it takes. `price` is in cents. */
export type Move =
  | { step: 'counter'; price: number }
  | { step: 'accept'; wait?: boolean }
  | { step: 'propose-times'; times: Date[] }
  | { step: 'fix-time'; time: Date }
  | { step: 'set-address'; address: string }
  | { step: 'decline' | 'extend' | 'complete' | 'no-show' | 'cancel' };

export function requireFairPrice(priceCents: number, isFree: boolean): void {
  if (isFree && priceCents > 0) throw invalidField('price', 'deals.errors.freeHasNoPrice');
  if (!isFree && priceCents === 0) throw invalidField('price', 'common.errors.priceInvalid');
}

function accept(dealSet: DealSet, deal: DealRecord, by: Role, wait = false): void {
  const ids = advertIdsIn(deal);
  const takesOver = by === 'owner' && !wait && !holderOf(dealSet, ids);
  const state = holds(deal) || takesOver || areFree(dealSet, ids) ? 'agreed' : 'waiting';
  const ticket = state === 'waiting' ? (deal.ticket ?? dealSet.nextTicket()) : undefined;
  move(dealSet, deal, { step: 'accept', by, state, priceCents: deal.priceCents }, { ticket });
}

function requireAhead(times: Date[], field: string, now: Date): void {
  if (times.some((time) => time <= now)) throw invalidField(field, 'deals.errors.timePast');
  if (times.some((time) => time.getTime() > now.getTime() + PICKUP_WITHIN_MS)) {
    throw invalidField(field, 'deals.errors.timeTooFar');
  }
}

export function takeStep(dealSet: DealSet, deal: DealRecord, by: Role, taken: Move): void {
  const { now } = dealSet;
  if (!stepsFor(deal, by, now).includes(taken.step)) {
    throw new Refusal('CONFLICT', 'deals.errors.notYourStep');
  }
  const entry = { step: taken.step, by, state: TABLE[taken.step].to };
  switch (taken.step) {
    case 'accept':
      return accept(dealSet, deal, by, taken.wait);
    case 'counter': {
      const priceCents = taken.price;
      requireFairPrice(priceCents, deal.priceCents === 0);
      const changes = { priceCents, turn: otherRole(by), since: now };
      return move(dealSet, deal, { ...entry, priceCents }, changes);
    }
    case 'propose-times': {
      const { times } = taken;
      requireAhead(times, 'times', now);
      return move(dealSet, deal, { ...entry, times }, { proposal: { by, times } });
    }
    case 'fix-time': {
      const pickupAt = deal.proposal?.times.find((time) => +time === +taken.time);
      if (!pickupAt) throw invalidField('time', 'deals.errors.timeNotProposed');
      requireAhead([pickupAt], 'time', now);
      return move(
        dealSet,
        deal,
        { ...entry, times: [pickupAt] },
        { pickupAt, proposal: undefined },
      );
    }
    case 'set-address':
      return move(dealSet, deal, entry, { address: taken.address });
    case 'extend':
      return move(dealSet, deal, entry, { since: now });
    case 'complete':
      move(dealSet, deal, entry);
      return sell(dealSet, advertIdsIn(deal));
    case 'no-show':
      return move(dealSet, deal, entry, { reason: 'no-show' });
    default:
      return move(dealSet, deal, entry);
  }
}

/** Whether this is the request that made the deal's present version, sent again. */
export function isRepeat(deal: DealRecord, by: Role, taken: Move & { version: number }): boolean {
  const last = deal.history.at(-1);
  if (taken.version !== deal.version - 1 || last?.step !== taken.step || last.by !== by)
    return false;
  const areLast = (times: Date[]): boolean =>
    times.map(Number).join() === last.times?.map(Number).join();
  if (taken.step === 'counter') return taken.price === deal.priceCents;
  if (taken.step === 'propose-times') return areLast(taken.times);
  if (taken.step === 'fix-time') return areLast([taken.time]);
  return taken.step !== 'set-address' || taken.address === deal.address;
}
