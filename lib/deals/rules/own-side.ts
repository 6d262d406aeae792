import { Refusal } from '@/lib/shared/errors';
import { roleOf, type DealRecord } from './record';

type Parties = Pick<DealRecord, 'ownerId' | 'guestId'> & Partial<Pick<DealRecord, 'history'>>;

/** Refuses a helper who is on the deal's other side too: as themselves, or for another shop. */
export function requireOneSide(deal: Parties, acting?: { shopId: string; helperId: string }): void {
  if (!acting) return;
  const { shopId, helperId } = acting;
  if (roleOf(deal, helperId)) throw new Refusal('FORBIDDEN', 'helpers.errors.ownDeal');
  if (deal.history?.some((entry) => entry.helperId === helperId && entry.by !== roleOf(deal, shopId)))
    throw new Refusal('FORBIDDEN', 'helpers.errors.bothSides');
}
