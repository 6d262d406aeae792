import { areFree, move, type DealSet } from './deal-set';
import { advertIdsIn, type DealRecord } from './record';

const byTicket = (one: DealRecord, other: DealRecord): number =>
  String(one.ticket) < String(other.ticket) ? -1 : 1;

const isCalled = ({ state, ticket }: DealRecord): boolean => state === 'offered' && !!ticket;

/** A waiting deal's price has both members' word, so a counter made since the call is dropped. */
function sendBack(dealSet: DealSet, deal: DealRecord): void {
  const call = deal.history.findLast(({ step }) => step === 'next-in-line');
  if (!call) return;
  const { priceCents = deal.priceCents } = call;
  move(dealSet, deal, { step: 'back-in-line', state: 'waiting', priceCents }, { priceCents });
}

/**
 * Sends back each called deal whose advert was reserved for another first. Then calls each waiting
 * one whose adverts are all free and have no called deal ahead of it.
 */
export function advanceLine(dealSet: DealSet): void {
  const where = (is: (deal: DealRecord) => boolean): DealRecord[] =>
    [...dealSet.deals.values()].filter(is);
  for (const deal of where(isCalled)) {
    if (!deal.promised && !areFree(dealSet, advertIdsIn(deal))) sendBack(dealSet, deal);
  }

  const taken = new Set(where(isCalled).flatMap(advertIdsIn));
  for (const deal of where(({ state }) => state === 'waiting').sort(byTicket)) {
    const ids = advertIdsIn(deal);
    if (!areFree(dealSet, ids) || ids.some((id) => taken.has(id))) continue;
    for (const id of ids) taken.add(id);
    const { priceCents } = deal;
    move(dealSet, deal, { step: 'next-in-line', state: 'offered', priceCents }, { turn: 'owner' });
  }
}
