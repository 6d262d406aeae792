import { useTranslations } from 'next-intl';
import { lastPriceBy } from '../rules/record';
import type { Deal } from '../schema';

export const otherParty = (deal: Deal): Deal['seller'] =>
  deal.side === 'seller' ? deal.buyer : deal.seller;

/** Needs the `deals.status` messages. */
export function useOtherName(deal: Deal): string {
  const t = useTranslations('deals.status');
  return otherParty(deal).username ?? t('formerMember');
}

/** The last price that the reader, or the other member, offered or accepted. */
export function lastPriceOf(deal: Deal, whose: 'mine' | 'theirs'): number | undefined {
  const otherSide = deal.side === 'seller' ? 'buyer' : 'seller';
  return lastPriceBy(deal, whose === 'mine' ? deal.side : otherSide);
}
