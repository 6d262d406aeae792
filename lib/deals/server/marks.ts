import type { ClientSession } from 'mongoose';
import type { AdvertFlag } from '@/lib/adverts/schema';
import type { Piece } from '@/lib/adverts/server/pieces';
import { advertNotFound, requireAdvert } from '@/lib/adverts/server/queries';
import { Refusal } from '@/lib/shared/errors';
import { holdUser } from '@/lib/users/server/accounts';
import { openDealsOn, type Book } from '../rules/book';
import { handOver, mark, reserveFor, sellToSomeoneElse } from '../rules/marks';
import { requireFairPrice, takeStep } from '../rules/steps';
import type { ChoiceInput, Deal } from '../schema';
import { findParties, holdParties } from './admission';
import { changeBook, inOwnersTurn } from './books';
import { addOffer } from './open';
import { requireDeal } from './queries';

interface Mark {
  ownerId: string;
  advertId: string;
  flag: AdvertFlag;
  /** Without it, the flag is flipped. */
  value?: boolean;
}

const notYours = (): Refusal => new Refusal('FORBIDDEN', 'adverts.errors.notYours');

function ownPiece(pieces: Piece[], ownerId: string, advertId: string): Piece {
  const piece = pieces.find(({ _id, hidden }) => _id === advertId && !hidden);
  if (!piece) throw advertNotFound();
  if (piece.ownerId !== ownerId) throw notYours();
  return piece;
}

async function changeOwn<Result>(
  { ownerId, advertId }: Pick<Mark, 'ownerId' | 'advertId'>,
  work: (book: Book, piece: Piece) => Result | Promise<Result>,
  session: ClientSession,
): Promise<Result> {
  await holdUser(ownerId, session);
  const scope = { advertIds: [advertId], actorId: ownerId };
  return changeBook(
    scope,
    (book, pieces) => work(book, ownPiece(pieces, ownerId, advertId)),
    session,
  );
}

/** Reserves, sells or undoes either, with all that follows for the advert's deals. Returns the new value. */
export function markWithDeals(wanted: Mark, session?: ClientSession): Promise<boolean> {
  if (!session) return inOwnersTurn(wanted.ownerId, (own) => markWithDeals(wanted, own));
  const { advertId, flag } = wanted;
  const work = (book: Book, piece: Piece): boolean => {
    const value = wanted.value ?? !piece.flags[flag];
    mark(book, advertId, flag, value);
    return value;
  };
  return changeOwn(wanted, work, session);
}

async function chooseMember(
  ownerId: string,
  advertId: string,
  choice: ChoiceInput,
): Promise<string> {
  if ((await requireAdvert(advertId)).ownerId !== ownerId) throw notYours();
  const parties = await findParties(ownerId, ownerId, choice.with);
  const handedOver = choice.mark === 'sold';
  return inOwnersTurn(ownerId, async (session) => {
    await holdParties(parties, session);
    const work = async (book: Book, piece: Piece): Promise<string> => {
      const priceCents = choice.price ?? piece.priceCents;
      const offer = { ...parties, advertIds: [advertId], priceCents, handedOver };
      const deal =
        openDealsOn(book, [advertId]).find(({ guestId }) => guestId === parties.guestId) ??
        (await addOffer(offer, book, [piece], session));
      if (!handedOver) reserveFor(book, deal);
      else if (deal.state === 'agreed') takeStep(book, deal, 'owner', { step: 'complete' });
      else {
        requireFairPrice(choice.price ?? deal.priceCents, deal.priceCents === 0);
        handOver(book, deal, choice.price);
      }
      return deal._id;
    };
    return changeOwn({ ownerId, advertId }, work, session);
  });
}

/** Reserves or sells to a member, through their open deal or a new one, or to someone else. */
export async function choose(
  ownerId: string,
  advertId: string,
  choice: ChoiceInput,
): Promise<Deal | null> {
  if (choice.with) return requireDeal(ownerId, await chooseMember(ownerId, advertId, choice));
  const work = (book: Book): void =>
    choice.mark === 'sold'
      ? sellToSomeoneElse(book, advertId)
      : mark(book, advertId, 'reserved', true);
  await inOwnersTurn(ownerId, (session) => changeOwn({ ownerId, advertId }, work, session));
  return null;
}
