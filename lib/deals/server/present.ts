import { photoPath } from '@/lib/photos/photo';
import { absoluteUrl } from '@/lib/platform/settings';
import { fromCents } from '@/lib/shared/money';
import {
  advertIdsIn,
  memberIn,
  roleOf,
  sideOf,
  touches,
  type DealRecord,
  type Role,
} from '../rules/record';
import { totalOf } from '../prices';
import { dueFrom, reviewsEnd, stepsFor } from '../rules/table';
import { expiryOf } from '../rules/timetable';
import type { Deal } from '../schema';
import { deals } from './model';
import { dealNotFound, type Joined } from './read';
import { toIds } from './store';

const iso = (time: Date): string => time.toISOString();

function isHeld({ deal, adverts }: Joined<DealRecord>): boolean {
  return deal.state === 'offered' && !deal.promised && adverts.some(({ reserved }) => reserved);
}

/** `accepted` has at least the agreed and waiting deals that share an advert with this one. */
function toDeal(joined: Joined<DealRecord>, role: Role, accepted: DealRecord[]): Deal {
  const { deal, users, adverts } = joined;
  const now = new Date();
  const party = (of: Role): Deal['seller'] => {
    const user = users.find(({ _id }) => _id.equals(memberIn(deal, of)));
    return { _id: user?._id.toString() ?? null, username: user?.username ?? null };
  };
  const imageOf = (advertId: string): string | null => {
    const photo = adverts.find(({ _id }) => _id.equals(advertId))?.photos[0];
    return photo ? absoluteUrl(photoPath(photo._id)) : null;
  };
  const rivals = accepted.filter((other) => touches(other, advertIdsIn(deal)));
  const ahead = rivals.filter(
    ({ state, ticket }) => state === 'waiting' && String(ticket) < String(deal.ticket),
  );
  const ownerSells = deal.type === 'sell';
  return {
    _id: deal._id,
    state: deal.state,
    version: deal.version,
    price: fromCents(deal.priceCents),
    priceCents: deal.priceCents,
    adverts: deal.adverts.map(({ _id, name }) => ({ _id, name, image: imageOf(_id) })),
    seller: party(ownerSells ? 'owner' : 'guest'),
    buyer: party(ownerSells ? 'guest' : 'owner'),
    steps: stepsFor(deal, role, now),
    expiresAt: expiryOf(deal)?.toISOString() ?? null,
    times: deal.proposal?.times.map(iso) ?? [],
    pickupAt: deal.pickupAt?.toISOString() ?? null,
    address: deal.state === 'agreed' ? (deal.address ?? null) : null,
    placeInLine: deal.state === 'waiting' ? ahead.length + 1 : null,
    reason: deal.reason ?? null,
    history: deal.history.map(({ step, by, state, at, priceCents, times }) => ({
      step,
      by: by ? sideOf(deal, by) : null,
      state,
      at: iso(at),
      price: priceCents && fromCents(priceCents),
      priceCents,
      times: times?.map(iso),
    })),
    side: sideOf(deal, role),
    isOwner: role === 'owner',
    askingPrice: fromCents(totalOf(deal.adverts)),
    askingPriceCents: totalOf(deal.adverts),
    due: dueFrom(deal, role, now) ?? null,
    heldBy: isHeld(joined)
      ? rivals.some(({ state }) => state === 'agreed')
        ? 'deal'
        : 'hand'
      : null,
    reviewUntil: reviewsEnd(deal)?.toISOString() ?? null,
    reviewed: deal.reviewedBy.includes(role),
  };
}

/** The deals as one of their members sees them. */
export async function toDeals(found: Joined<DealRecord>[], memberId: string): Promise<Deal[]> {
  const contested = found
    .filter((joined) => joined.deal.state === 'waiting' || isHeld(joined))
    .flatMap(({ deal }) => advertIdsIn(deal));
  const filter = {
    advertIds: { $in: toIds(contested) },
    isOpen: true,
    state: { $ne: 'offered' },
  } as const;
  const projection = { state: 1, ticket: 1, adverts: 1 };
  const accepted = contested.length > 0 ? await deals().find(filter, { projection }).toArray() : [];
  return found.flatMap((joined) => {
    const role = roleOf(joined.deal, memberId);
    return role ? [toDeal(joined, role, accepted)] : [];
  });
}

export async function present(joined: Joined<DealRecord>, memberId: string): Promise<Deal> {
  const [deal] = await toDeals([joined], memberId);
  if (!deal) throw dealNotFound();
  return deal;
}
