import { Types } from 'mongoose';
import { advertNotYours, requireAdvert } from '@/lib/adverts/server/queries';
import { chatsAbout } from '@/lib/chat/server/about-advert';
import { blockedBy } from '@/lib/safety/server/blocks';
import { findUsers } from '@/lib/users/server/queries';
import { MAX_OPEN_DEALS } from '../limits';
import { isOpen } from '../rules/record';
import type { Deal, Interest } from '../schema';
import { toDeals } from './present';
import { readDeals } from './read';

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
  const advert = await requireAdvert(advertId, ownerId);
  if (advert.ownerId !== ownerId) throw advertNotYours();
  const [found, chats, blocked] = await Promise.all([
    readDeals([
      { $match: { advertIds: new Types.ObjectId(advertId) } },
      { $sort: { isOpen: -1, changeId: -1 } },
      { $limit: MAX_OPEN_DEALS },
    ]),
    chatsAbout(advertId),
    blockedBy(ownerId),
  ]);
  const all = await toDeals(found, ownerId);
  const guestOf = (deal: Deal): string | null =>
    deal[deal.side === 'seller' ? 'buyer' : 'seller']._id;
  // Reversed, so that each guest is left with the first of their deals.
  const dealWith = new Map(all.toReversed().map((deal) => [guestOf(deal), deal]));
  const chatWith = new Map(chats.map(({ memberId, chatId }) => [memberId, chatId]));
  const ids = [...new Set([...chatWith.keys(), ...all.flatMap((deal) => guestOf(deal) ?? [])])];
  const members = new Map((await findUsers(ids)).map((member) => [member._id, member]));
  return ids
    .flatMap((id) => members.get(id) ?? [])
    .filter(({ _id, suspended }) => !suspended && !blocked.has(_id))
    .map(({ _id, username }) => ({
      _id,
      username,
      chatId: chatWith.get(_id) ?? null,
      deal: dealWith.get(_id) ?? null,
    }))
    .sort((one, other) => rankOf(other.deal) - rankOf(one.deal));
}
