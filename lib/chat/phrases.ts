import type { Catalogue } from '@/lib/shared/messages';
import type { AdvertType } from '@/lib/shared/vocabulary';
import type { Moment } from './moments';

/** Stored with messages and known to API clients, so a key keeps its meaning for good. */
export type Phrase = keyof Catalogue['chat']['phrases'];

/** The visitor goes to the host: the buyer for a pickup, and the seller for a delivery. */
type Role = 'buyer' | 'seller' | 'visitor' | 'host';

interface Use {
  /** The role that may say it. Missing means both. */
  by?: Role;
  /** The type of advert that it suits. Missing means both. */
  on?: AdvertType;
  /** Whether it suits only a delivery, or only a pickup. Missing means both. */
  delivered?: boolean;
  /** When it is offered unprompted. */
  at: Moment[];
  /** What the other is offered first. */
  replies?: Phrase[];
}

const YES_OR_NO: Phrase[] = ['yes', 'no'];

const USES: Record<Phrase, Use> = {
  isAvailable: { by: 'buyer', on: 'sell', at: ['asking'], replies: ['stillAvailable', 'gone'] },
  stillLooking: { by: 'seller', on: 'buy', at: ['asking'], replies: ['yes', 'morePhotos', 'no'] },
  anyDamage: { by: 'buyer', at: ['asking'], replies: ['goodCondition', 'someWear'] },
  morePhotos: { by: 'buyer', at: ['asking'], replies: YES_OR_NO },
  lowerPrice: { by: 'buyer', at: ['asking', 'bargaining'], replies: ['makeOffer', 'priceFirm'] },
  seeFirst: { by: 'buyer', at: ['asking', 'bargaining'], replies: YES_OR_NO },
  stillAvailable: { by: 'seller', at: ['asking'] },
  goodCondition: { by: 'seller', at: ['asking'] },
  someWear: { by: 'seller', at: [], replies: ['morePhotos'] },
  gone: { by: 'seller', at: [], replies: ['thanks'] },
  makeOffer: { by: 'seller', at: ['asking'] },
  priceFirm: { by: 'seller', at: ['bargaining'], replies: ['thinking'] },
  thinking: { at: ['bargaining'] },
  whenSuits: { at: ['arranging'] },
  address: { by: 'visitor', at: ['arranging', 'meeting'], replies: ['yes'] },
  onMyWay: { by: 'visitor', at: ['meeting'] },
  atTheDoor: { by: 'visitor', at: ['meeting'], replies: ['coming'] },
  coming: { by: 'host', at: ['meeting'] },
  runningLate: { at: ['meeting'], replies: ['noProblem', 'anotherTime'] },
  anotherTime: { at: ['arranging', 'meeting'], replies: ['noProblem', 'whenSuits'] },
  lift: { by: 'visitor', at: ['arranging', 'meeting'], replies: YES_OR_NO },
  comesApart: { by: 'buyer', at: ['asking', 'arranging'], replies: YES_OR_NO },
  cash: { by: 'buyer', delivered: false, at: ['bargaining', 'arranging'], replies: YES_OR_NO },
  bringHelp: {
    by: 'seller',
    delivered: false,
    at: ['arranging', 'meeting'],
    replies: ['noProblem'],
  },
  doYouDeliver: {
    by: 'buyer',
    delivered: false,
    at: ['asking', 'bargaining'],
    replies: ['canDeliver', 'pickupOnly'],
  },
  canDeliver: { by: 'seller', at: [], replies: ['thanks'] },
  pickupOnly: { by: 'seller', delivered: false, at: [], replies: ['noProblem'] },
  carryUp: {
    by: 'buyer',
    delivered: true,
    at: ['bargaining', 'arranging'],
    replies: ['yes', 'streetOnly'],
  },
  streetOnly: {
    by: 'seller',
    delivered: true,
    at: ['bargaining', 'arranging'],
    replies: ['noProblem'],
  },
  cashOnDelivery: {
    by: 'buyer',
    delivered: true,
    at: ['bargaining', 'arranging'],
    replies: YES_OR_NO,
  },
  canPark: { by: 'seller', delivered: true, at: ['arranging', 'meeting'], replies: YES_OR_NO },
  helpUnload: { by: 'seller', delivered: true, at: ['arranging', 'meeting'], replies: YES_OR_NO },
  pleasure: { at: ['done'], replies: ['thanks'] },
  thanks: { at: ['bargaining', 'arranging', 'meeting', 'done'] },
  noProblem: { at: [] },
  yes: { at: [] },
  no: { at: [] },
};

export const PHRASES = Object.keys(USES) as Phrase[];

const ABOUT_MONEY: Phrase[] = ['lowerPrice', 'makeOffer', 'priceFirm', 'cash', 'cashOnDelivery'];

export interface Situation {
  moment: Moment;
  advertType: AdvertType;
  isOwner: boolean;
  isDelivery?: boolean;
  isFree?: boolean;
  /** The other's phrase, if it was the last thing said. */
  heard?: Phrase;
  /** Phrases that this member has already sent, which are offered last. */
  said?: Phrase[];
}

/** All that this member could say, and those of them that fit now, replies first. */
export function phrasesFor(situation: Situation): {
  all: Phrase[];
  fitting: Phrase[];
} {
  const { moment, advertType, isOwner, isDelivery = false, isFree, heard, said = [] } = situation;
  const isSeller = isOwner === (advertType === 'sell');
  const roles: Role[] = [
    isSeller ? 'seller' : 'buyer',
    isSeller === isDelivery ? 'visitor' : 'host',
  ];
  const all = PHRASES.filter((phrase) => {
    if (isFree && ABOUT_MONEY.includes(phrase)) return false;
    const { by, on = advertType, delivered = isDelivery } = USES[phrase];
    return (!by || roles.includes(by)) && on === advertType && delivered === isDelivery;
  });
  const replies = (heard && USES[heard].replies)?.filter((one) => all.includes(one)) ?? [];
  const timely = all.filter((phrase) => USES[phrase].at.includes(moment));
  const unsaid = timely.filter((phrase) => !said.includes(phrase));
  return { all, fitting: [...new Set([...replies, ...unsaid, ...timely])] };
}
