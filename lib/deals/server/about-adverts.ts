import { Types } from 'mongoose';
import { advertIdsIn } from '../rules/record';
import { isVouchedFor } from '../rules/table';
import { deals } from './model';
import { toIds } from './store';

/** How many offers others have made for each advert, open or ended. Those with none are left out. */
export async function countOffers(advertIds: string[]): Promise<Map<string, number>> {
  const among = { advertIds: { $in: toIds(advertIds) } };
  const counted = await deals()
    .aggregate<{ _id: Types.ObjectId; count: number }>([
      { $match: { ...among, 'history.by': 'guest' } },
      { $unwind: '$advertIds' },
      { $match: among },
      { $sortByCount: '$advertIds' },
    ])
    .toArray();
  return new Map(counted.map(({ _id, count }) => [_id.toString(), count]));
}

/** Those of the adverts that an agreed deal holds, as opposed to the owner's hand or nobody. */
export async function heldAmong(advertIds: string[]): Promise<Set<string>> {
  const filter = { advertIds: { $in: toIds(advertIds) }, isOpen: true, state: 'agreed' } as const;
  const held = new Set((await deals().find(filter).toArray()).flatMap(advertIdsIn));
  return new Set(advertIds.filter((id) => held.has(id)));
}

/**
 * The price that each advert sold for, in cents. Leaves out bundles, and sales that the guest did
 * not confirm.
 */
export async function closingPrices(advertIds: string[]): Promise<Map<string, number>> {
  const filter = {
    advertIds: { $in: toIds(advertIds), $size: 1 },
    isOpen: false,
    state: 'completed',
  } as const;
  const completed = await deals().find(filter).sort({ changeId: 1 }).toArray();
  const priced = completed
    .filter(isVouchedFor)
    .flatMap((deal) => advertIdsIn(deal).map((id) => [id, deal.priceCents] as const));
  return new Map(priced);
}

/** The member's open deal on each of these adverts of others, by advert. */
export async function openDealIds(
  memberId: string,
  advertIds: string[],
): Promise<Map<string, string>> {
  const ids = toIds(advertIds.filter((id) => Types.ObjectId.isValid(id)));
  const filter = { advertIds: { $in: ids }, isOpen: true, guestId: memberId };
  const open = await deals()
    .find(filter, { projection: { adverts: 1 } })
    .toArray();
  return new Map(open.flatMap((deal) => advertIdsIn(deal).map((id) => [id, deal._id] as const)));
}
