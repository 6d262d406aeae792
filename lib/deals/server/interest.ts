import { Types } from 'mongoose';
import { requireAdvert } from '@/lib/adverts/server/queries';
import { chatsAbout } from '@/lib/chat/server/about-advert';
import { blockedBy } from '@/lib/safety/server/blocks';
import { Refusal } from '@/lib/shared/errors';
import { findUsers } from '@/lib/users/server/queries';
import { isOpen } from '../rules/record';
import type { Deal, Interest } from '../schema';
import { toDeals } from './present';
import { readDeals } from './read';

const MOST_DEALS = 200;

/**
 * The guest's last price as a share of the asking price, so that bundles and single pieces compare.
 * Lower is better when the owner is buying.
 */
function rankOf(deal: Deal | null): number {
  if (!deal || !isOpen(deal)) return -Number.MAX_VALUE;
  const isTheirTurn = deal.state === 'offered' && !deal.steps.includes('accept');
  const theirLast = deal.history.findLast(
    ({ by, priceCents }) => by !== deal.side && priceCents !== undefined,
  );
  const priceCents = isTheirTurn ? theirLast?.priceCents : deal.priceCents;
  if (priceCents === undefined) return -Number.MAX_SAFE_INTEGER;
  return (priceCents / (deal.askingPriceCents || 1)) * (deal.side === 'seller' ? 1 : -1);
}

/** Everyone who has made an offer or written about an advert, for its owner, best offer first. */
export async function listInterest(ownerId: string, advertId: string): Promise<Interest[]> {
  const advert = await requireAdvert(advertId);
  if (advert.ownerId !== ownerId) throw new Refusal('FORBIDDEN', 'adverts.errors.notYours');
  const [found, chats, blocked] = await Promise.all([
    readDeals([
      { $match: { advertIds: new Types.ObjectId(advertId) } },
      { $sort: { isOpen: -1, changeId: -1 } },
      { $limit: MOST_DEALS },
    ]),
    chatsAbout(advertId),
    blockedBy(ownerId),
  ]);
  const all = await toDeals(found, ownerId);
  const guestOf = (deal: Deal): string | null =>
    deal[deal.side === 'seller' ? 'buyer' : 'seller']._id;
  const ids = [
    ...new Set([
      ...chats.map(({ memberId }) => memberId),
      ...all.flatMap((deal) => guestOf(deal) ?? []),
    ]),
  ];
  return (await findUsers(ids))
    .filter(({ _id, suspended }) => !suspended && !blocked.has(_id))
    .sort((one, other) => ids.indexOf(one._id) - ids.indexOf(other._id))
    .map(({ _id, username }) => ({
      _id,
      username,
      chatId: chats.find(({ memberId }) => memberId === _id)?.chatId ?? null,
      deal: all.find((deal) => guestOf(deal) === _id) ?? null,
    }))
    .sort((one, other) => rankOf(other.deal) - rankOf(one.deal));
}
