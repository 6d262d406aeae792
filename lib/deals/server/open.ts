import type { ClientSession } from 'mongoose';
import type { DealAdvert } from '@/lib/adverts/server/for-deals';
import { advertNotFound, findAdvert } from '@/lib/adverts/server/queries';
import { orderedId } from '@/lib/platform/ids';
import { hashToken } from '@/lib/platform/secret';
import { invalidField, Refusal } from '@/lib/shared/errors';
import { objectId } from '@/lib/shared/fields';
import { openDealsOn, type DealSet } from '../rules/deal-set';
import { handOver } from '../rules/marks';
import { otherRole, type DealRecord } from '../rules/record';
import { requireFairPrice } from '../rules/steps';
import type { Deal, DealInput } from '../schema';
import {
  findParties,
  lockParties,
  requireAllowance,
  requireInterest,
  type Parties,
} from './admission';
import { changeDeals, inOwnersTurn } from './change-deals';
import { keepChatOf } from './chats';
import { deals, type Opening } from './model';
import { requireDeal } from './queries';

interface Offer extends Parties {
  advertIds: string[];
  priceCents: number;
  /** A hand-over is allowed for an unlisted advert. */
  handedOver?: boolean;
  requestKey?: string;
}

function requireOnOffer(
  { advertIds, ownerId, handedOver }: Offer,
  adverts: DealAdvert[],
): DealAdvert[] {
  const chosen = advertIds.flatMap(
    (id) => adverts.find(({ _id, hidden }) => _id === id && !hidden) ?? [],
  );
  if (chosen.length < advertIds.length) throw advertNotFound();
  if (chosen.some((advert) => advert.ownerId !== ownerId || advert.type !== chosen[0]?.type)) {
    throw invalidField('advertIds', 'deals.errors.mixedAdverts');
  }
  if (chosen.some(({ flags }) => flags.sold)) throw new Refusal('CONFLICT', 'deals.errors.sold');
  if (!handedOver && chosen.some(({ paused }) => paused))
    throw new Refusal('CONFLICT', 'deals.errors.paused');
  return chosen;
}

/** Checks an offer and writes it into the deal set. The caller has locked both members. */
export async function addOffer(
  offer: Offer,
  dealSet: DealSet,
  adverts: DealAdvert[],
  session: ClientSession,
): Promise<DealRecord> {
  const { ownerId, guestId, by, advertIds, priceCents, requestKey } = offer;
  const chosen = requireOnOffer(offer, adverts);
  requireFairPrice(
    priceCents,
    chosen.every((advert) => advert.priceCents === 0),
  );
  if (openDealsOn(dealSet, advertIds).some((deal) => deal.guestId === guestId)) {
    throw new Refusal('CONFLICT', 'deals.errors.alreadyOpen');
  }
  if (by === 'owner') await requireInterest(guestId, advertIds, session);
  const openerId = offer[`${by}Id`];
  await requireAllowance(openerId, advertIds, session);

  const { now } = dealSet;
  const deal: DealRecord & Opening = {
    _id: orderedId(now).toString(),
    type: chosen[0]?.type ?? 'sell',
    adverts: chosen.map(({ _id, name, priceCents }) => ({ _id, name, priceCents })),
    ...{ ownerId, guestId, priceCents, reviewedBy: [], openerId, openedAt: now, requestKey },
    ...{ state: 'offered', version: 1, since: now, turn: otherRole(by) },
    history: offer.handedOver ? [] : [{ step: 'open', by, state: 'offered', at: now, priceCents }],
  };
  dealSet.deals.set(deal._id, deal);
  await keepChatOf(deal, session);
  return deal;
}

async function openOnce(memberId: string, input: DealInput, requestKey?: string): Promise<string> {
  const findFirst = async (session?: ClientSession): Promise<string | undefined> =>
    requestKey && (await deals().findOne({ requestKey }, { session }))?._id;
  const first = await findFirst();
  if (first) return first;

  const { advertIds, price: priceCents, handedOver } = input;
  const areIds = advertIds.every((id) => objectId.safeParse(id).success);
  const advert = areIds && (await findAdvert(advertIds[0] ?? ''));
  if (!advert) throw advertNotFound();
  const parties = await findParties(memberId, advert.ownerId, input.with);
  if (handedOver && parties.by !== 'owner')
    throw new Refusal('FORBIDDEN', 'adverts.errors.notYours');

  const offer = { ...parties, advertIds, priceCents, handedOver, requestKey };
  return inOwnersTurn(advert.ownerId, async (session) => {
    await lockParties(parties, session);
    const work = async (dealSet: DealSet, adverts: DealAdvert[]): Promise<string> => {
      const deal = await addOffer(offer, dealSet, adverts, session);
      if (handedOver) handOver(dealSet, deal);
      return deal._id;
    };
    return (
      (await findFirst(session)) ?? changeDeals({ advertIds, actorId: memberId }, work, session)
    );
  });
}

/** Repeating a `requestKey` returns the deal that it first opened. */
export async function openDeal(
  memberId: string,
  input: DealInput,
  requestKey?: string,
): Promise<Deal> {
  const ownKey = requestKey ? hashToken(`${memberId} ${requestKey}`) : undefined;
  return requireDeal(memberId, await openOnce(memberId, input, ownKey));
}
