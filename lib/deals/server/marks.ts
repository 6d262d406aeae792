import type { ClientSession } from 'mongoose';
import type { AdvertFlag } from '@/lib/adverts/schema';
import type { DealAdvert } from '@/lib/adverts/server/for-deals';
import { advertNotFound, advertNotYours, requireAdvert } from '@/lib/adverts/server/queries';
import { hashToken } from '@/lib/platform/secret';
import { loginRequired } from '@/lib/shared/errors';
import { lockUser } from '@/lib/users/server/accounts';
import { holdersOf, openDealsOn, type DealSet } from '../rules/deal-set';
import {
  handOver,
  isHeldWhole,
  isMarked,
  mark,
  reserveFor,
  sellToSomeoneElse,
} from '../rules/marks';
import { requireFairPrice } from '../rules/steps';
import type { ChoiceInput, Deal } from '../schema';
import { findParties, lockParties } from './admission';
import { changeDeals, inOwnerTransaction } from './change-deals';
import { deals } from './model';
import { addOffer } from './open';
import { requireDeal } from './queries';
import { toIds } from './store';

interface Mark {
  ownerId: string;
  advertId: string;
  flag: AdvertFlag;
  /** Without it, the flag is flipped. */
  value?: boolean;
}

function ownAdvert(adverts: DealAdvert[], ownerId: string, advertId: string): DealAdvert {
  const advert = adverts.find(({ _id, hidden }) => _id === advertId && !hidden);
  if (!advert) throw advertNotFound();
  if (advert.ownerId !== ownerId) throw advertNotYours();
  return advert;
}

export async function changeOwn<Result>(
  { ownerId, advertId }: Pick<Mark, 'ownerId' | 'advertId'>,
  work: (dealSet: DealSet, advert: DealAdvert) => Result | Promise<Result>,
  session: ClientSession,
): Promise<Result> {
  // Or a sale could be recorded in the name of an account that has just been erased.
  if (!(await lockUser(ownerId, session))) throw loginRequired();
  const scope = { advertIds: [advertId], actorId: ownerId };
  return changeDeals(
    scope,
    (dealSet, adverts) => work(dealSet, ownAdvert(adverts, ownerId, advertId)),
    session,
  );
}

/** Reserves, sells or undoes either, with all that follows for the advert's deals. Returns the new value. */
export function markWithDeals(wanted: Mark, session?: ClientSession): Promise<boolean> {
  if (!session) return inOwnerTransaction(wanted.ownerId, (own) => markWithDeals(wanted, own));
  const { advertId, flag } = wanted;
  const work = (dealSet: DealSet): boolean => {
    const value = wanted.value ?? !isMarked(dealSet, advertId, flag);
    mark(dealSet, advertId, flag, value);
    return value;
  };
  return changeOwn(wanted, work, session);
}

interface SparingMark extends Pick<Mark, 'ownerId' | 'advertId'> {
  sold: boolean;
  /** Without it, the reservation stays as it is. */
  reserved?: boolean;
  /** Whether it was sold when the member decided on this. */
  wasSold: boolean;
}

/**
 * For a change that nobody makes with the deals in view, such as a sheet's. It ends and completes
 * no deal, and undoes no later sale: where it would, it changes nothing and says why.
 */
export function markSparingDeals(
  wanted: SparingMark,
  session: ClientSession,
): Promise<'marked' | 'held' | 'offers' | 'sold-meanwhile'> {
  const { advertId, sold, wasSold } = wanted;
  return changeOwn(
    wanted,
    (dealSet) => {
      const wasReserved = isMarked(dealSet, advertId, 'reserved');
      const { reserved = wasReserved } = wanted;
      if (isMarked(dealSet, advertId, 'sold') && !sold && !wasSold) return 'sold-meanwhile';
      if (sold && holdersOf(dealSet, advertId).length > 0) return 'held';
      if (!reserved && isHeldWhole(dealSet, advertId)) return 'held';
      if (sold && openDealsOn(dealSet, [advertId]).length > 0) return 'offers';
      mark(dealSet, advertId, 'sold', sold);
      if (reserved !== wasReserved) mark(dealSet, advertId, 'reserved', reserved);
      return 'marked';
    },
    session,
  );
}

async function chooseMember(
  ownerId: string,
  advertId: string,
  choice: ChoiceInput,
  key?: string,
): Promise<string> {
  if ((await requireAdvert(advertId, ownerId)).ownerId !== ownerId) throw advertNotYours();
  const parties = await findParties(ownerId, ownerId, choice.with);
  const handedOver = choice.mark === 'sold';
  return inOwnerTransaction(ownerId, async (session) => {
    await lockParties(parties, session);
    const handOverKey = handedOver && key ? hashToken(`${parties.guestId} ${key}`) : undefined;
    const repeated = { advertIds: { $in: toIds([advertId]) }, handOverKey };
    const first = handOverKey && (await deals().findOne(repeated, { session }));
    if (first) return first._id;
    const work = async (dealSet: DealSet, advert: DealAdvert): Promise<string> => {
      const { quantity = 1, price = advert.priceCents * quantity } = choice;
      const offer = {
        ...parties,
        advertIds: [advertId],
        quantities: [quantity],
        price,
        handedOver,
      };
      const deal =
        openDealsOn(dealSet, [advertId]).find(({ guestId }) => guestId === parties.guestId) ??
        (await addOffer(offer, dealSet, [advert], session));
      if (!handedOver) reserveFor(dealSet, deal);
      else {
        requireFairPrice(choice.price ?? deal.priceCents, deal.priceCents === 0);
        handOver(dealSet, { ...deal, handOverKey }, choice.price);
      }
      return deal._id;
    };
    return changeOwn({ ownerId, advertId }, work, session);
  });
}

/**
 * Reserves or sells to a member, through their open deal or a new one, or to someone else.
 * Repeating a sale's `key` returns the deal that it completed.
 */
export async function choose(
  ownerId: string,
  advertId: string,
  choice: ChoiceInput,
  key?: string,
): Promise<Deal | null> {
  if (choice.with) return requireDeal(ownerId, await chooseMember(ownerId, advertId, choice, key));
  const work = (dealSet: DealSet): void =>
    choice.mark === 'sold'
      ? sellToSomeoneElse(dealSet, advertId, choice.price)
      : mark(dealSet, advertId, 'reserved', true);
  await inOwnerTransaction(ownerId, (session) => changeOwn({ ownerId, advertId }, work, session));
  return null;
}
