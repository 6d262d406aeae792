import type { ClientSession } from 'mongoose';
import { unsoldOf } from '@/lib/adverts/quantity';
import type { DealAdvert } from '@/lib/adverts/server/for-deals';
import { advertNotFound, advertNotYours, findAdvert } from '@/lib/adverts/server/queries';
import { requireNotColleagues } from '@/lib/helpers/server/helpers';
import { orderedId } from '@/lib/platform/ids';
import { hashToken } from '@/lib/platform/secret';
import { invalidField, Refusal } from '@/lib/shared/errors';
import { objectId } from '@/lib/shared/fields';
import { MAX_OPEN_DEALS } from '../limits';
import { addDeal, openDealsOn, signed, type DealSet } from '../rules/deal-set';
import { deliveryCentsFor } from '../rules/handover';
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
import { changeDeals, inOwnerTransaction } from './change-deals';
import { keepChatOf } from './chats';
import { usualDeliveryCents } from './delivery';
import { deals, type Opening } from './model';
import { requireDeal } from './queries';

interface Offer extends Parties, DealInput {
  requestKey?: string;
}

/** In an offer for several, a refusal says which. One that is gone has only its place and id left. */
function notAdvertised(advertIds: string[], id: string): Refusal {
  if (advertIds.length === 1) return advertNotFound();
  const values = { position: advertIds.indexOf(id) + 1, id };
  return new Refusal('NOT_FOUND', 'deals.errors.pieceGone', { values });
}

function requireOnOffer(offer: Offer, dealSet: DealSet, adverts: DealAdvert[]): DealAdvert[] {
  const { advertIds, quantities, ownerId, guestId, handedOver } = offer;
  if (quantities && quantities.length !== advertIds.length)
    throw invalidField('quantities', 'deals.errors.quantityCount');
  const chosen = advertIds.map((id) => {
    const advert = adverts.find(({ _id, hidden }) => _id === id && !hidden);
    if (advert?.pendingSince && offer.by === 'owner' && advert.ownerId === ownerId)
      throw new Refusal('CONFLICT', 'approval.errors.noOffers', { values: { name: advert.name } });
    if (!advert || advert.pendingSince) throw notAdvertised(advertIds, id);
    return advert;
  });
  if (chosen.some((advert) => advert.ownerId !== ownerId || advert.type !== chosen[0]?.type)) {
    throw invalidField('advertIds', 'deals.errors.mixedAdverts');
  }
  for (const [at, { _id, name, stock, paused }] of chosen.entries()) {
    const values = { name, most: MAX_OPEN_DEALS, left: unsoldOf(stock) };
    const refusal = (
      key: 'sold' | 'tooFewLeft' | 'paused' | 'alreadyOpen' | 'tooManyOpen',
    ): Refusal => new Refusal('CONFLICT', `deals.errors.${key}`, { values });
    const open = openDealsOn(dealSet, [_id]);
    if (stock.sold) throw refusal('sold');
    if ((quantities?.[at] ?? 1) > values.left) throw refusal('tooFewLeft');
    if (paused && !handedOver) throw refusal('paused');
    if (open.some((deal) => deal.guestId === guestId)) throw refusal('alreadyOpen');
    if (open.length >= MAX_OPEN_DEALS && !handedOver) throw refusal('tooManyOpen');
  }
  return chosen;
}

/** Checks an offer and writes it into the deal set. The caller has locked both members. */
export async function addOffer(
  offer: Offer,
  dealSet: DealSet,
  adverts: DealAdvert[],
  session: ClientSession,
): Promise<DealRecord> {
  const { ownerId, guestId, by, advertIds, quantities, price: priceCents, requestKey } = offer;
  const chosen = requireOnOffer(offer, dealSet, adverts);
  requireFairPrice(
    priceCents,
    chosen.every((advert) => advert.priceCents === 0),
  );
  await requireNotColleagues(ownerId, guestId, session);
  if (by === 'owner') await requireInterest(guestId, advertIds, session);
  const openerId = offer[`${by}Id`];
  await requireAllowance(openerId, advertIds, session);

  const { now } = dealSet;
  const type = chosen[0]?.type ?? 'sell';
  const usual = await usualDeliveryCents({ type, ownerId, guestId }, offer);
  const terms = { priceCents, deliveryCents: deliveryCentsFor(offer, { usual }) };
  const deal: DealRecord & Opening = {
    _id: orderedId(now).toString(),
    adverts: chosen.map(({ _id, name, priceCents }, at) => ({
      _id,
      name,
      priceCents,
      quantity: quantities?.[at],
    })),
    ...{ type, ownerId, guestId, ...terms, reviewedBy: [], openerId, openedAt: now, requestKey },
    ...{ state: 'offered', version: 1, since: now, turn: otherRole(by) },
    history: offer.handedOver
      ? []
      : [signed(dealSet, openerId, { step: 'open', by, state: 'offered', at: now, ...terms })],
  };
  addDeal(dealSet, deal);
  await keepChatOf(deal, session);
  return deal;
}

async function openOnce(memberId: string, input: DealInput, requestKey?: string): Promise<string> {
  const findFirst = async (session?: ClientSession): Promise<string | undefined> =>
    requestKey && (await deals().findOne({ requestKey }, { session }))?._id;
  const first = await findFirst();
  if (first) return first;

  const { advertIds, handedOver } = input;
  const [firstId = ''] = advertIds;
  const malformed = advertIds.find((id) => !objectId.safeParse(id).success);
  const advert = !malformed && (await findAdvert(firstId, memberId));
  if (!advert) throw notAdvertised(advertIds, malformed ?? firstId);
  const parties = await findParties(memberId, advert.ownerId, input.with);
  if (handedOver && parties.by !== 'owner') throw advertNotYours();

  const offer = { ...input, ...parties, requestKey };
  return inOwnerTransaction(advert.ownerId, async (session) => {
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
