import { Refusal } from '@/lib/shared/errors';
import type { DealRecord } from './record';

type Parties = Pick<DealRecord, 'ownerId' | 'guestId'> & Partial<Pick<DealRecord, 'history'>>;

/** Refuses a helper who is on the deal's other side too: as themselves, or for another shop. */
export function requireOneSide(
  { ownerId, guestId, history = [] }: Parties,
  acting?: { shopId: string; helperId: string },
): void {
  if (!acting) return;
  if (acting.helperId === ownerId || acting.helperId === guestId)
    throw new Refusal('FORBIDDEN', 'helpers.errors.ownDeal');
  const other = acting.shopId === ownerId ? 'guest' : 'owner';
  if (history.some(({ helperId, by }) => helperId === acting.helperId && by === other))
    throw new Refusal('FORBIDDEN', 'helpers.errors.bothSides');
}
