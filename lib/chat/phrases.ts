import type { Catalogue } from '@/lib/shared/messages';
import type { AdvertType } from '@/lib/shared/vocabulary';
import type { Moment } from './moments';

/** Stored with messages and known to API clients, so a key keeps its meaning for good. */
export type Phrase = keyof Catalogue['chat']['phrases'];

type Role = 'buyer' | 'seller';

interface Use {
  /** The role that may say it. Missing means both. */
  by?: Role;
  /** The type of advert that it suits. Missing means both. */
  on?: AdvertType;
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
  address: { by: 'buyer', at: ['arranging', 'meeting'], replies: ['yes'] },
  onMyWay: { by: 'buyer', at: ['meeting'] },
  atTheDoor: { by: 'buyer', at: ['meeting'], replies: ['coming'] },
  coming: { by: 'seller', at: ['meeting'] },
  runningLate: { at: ['meeting'], replies: ['noProblem', 'anotherTime'] },
  anotherTime: { at: ['arranging', 'meeting'], replies: ['noProblem', 'whenSuits'] },
  lift: { by: 'buyer', at: ['arranging', 'meeting'], replies: YES_OR_NO },
  comesApart: { by: 'buyer', at: ['asking', 'arranging'], replies: YES_OR_NO },
  cash: { by: 'buyer', at: ['bargaining', 'arranging'], replies: YES_OR_NO },
  bringHelp: { by: 'seller', at: ['arranging', 'meeting'], replies: ['noProblem'] },
  pleasure: { at: ['done'], replies: ['thanks'] },
  thanks: { at: ['bargaining', 'arranging', 'meeting', 'done'] },
  noProblem: { at: [] },
  yes: { at: [] },
  no: { at: [] },
};

export const PHRASES = Object.keys(USES) as Phrase[];

export interface Situation {
  moment: Moment;
  advertType: AdvertType;
  isOwner: boolean;
  /** The other's phrase, if it was the last thing said. */
  heard?: Phrase;
  /** Phrases that this member has already sent, which are offered last. */
  said?: Phrase[];
}

/** All that this member could say, and those of them that fit now, replies first. */
export function phrasesFor({ moment, advertType, isOwner, heard, said = [] }: Situation): {
  all: Phrase[];
  fitting: Phrase[];
} {
  const role: Role = isOwner === (advertType === 'sell') ? 'seller' : 'buyer';
  const all = PHRASES.filter((phrase) => {
    const { by = role, on = advertType } = USES[phrase];
    return by === role && on === advertType;
  });
  const replies = (heard && USES[heard].replies)?.filter((one) => all.includes(one)) ?? [];
  const timely = all.filter((phrase) => USES[phrase].at.includes(moment));
  const unsaid = timely.filter((phrase) => !said.includes(phrase));
  return { all, fitting: [...new Set([...replies, ...unsaid, ...timely])] };
}
