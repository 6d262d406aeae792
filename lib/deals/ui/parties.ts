import { useTranslations } from 'next-intl';
import type { Deal } from '../schema';

export const otherParty = (deal: Deal): Deal['seller'] =>
  deal.side === 'seller' ? deal.buyer : deal.seller;

/** Needs the `deals.status` messages. */
export function useOtherName(deal: Deal): string {
  const t = useTranslations('deals.status');
  return otherParty(deal).username ?? t('formerMember');
}
