import { useTranslations } from 'next-intl';
import type { Deal } from '../schema';

export const otherParty = (deal: Deal): Deal['seller'] =>
  deal.side === 'seller' ? deal.buyer : deal.seller;

/** Needs the `deals.status` messages. */
export function useOtherName(deal: Deal): string {
  const t = useTranslations('deals.status');
  return otherParty(deal).username ?? t('formerMember');
}

/** The last price that the reader, or the other member, offered or accepted. */
export function lastPriceOf({ history, side }: Deal, whose: 'mine' | 'theirs'): number | undefined {
  const isTheOne = (by: Deal['side']): boolean => (by === side) === (whose === 'mine');
  return history.findLast(({ by, priceCents }) => by && isTheOne(by) && priceCents !== undefined)
    ?.priceCents;
}
