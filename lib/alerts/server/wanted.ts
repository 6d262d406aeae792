import {
  anchorWanted,
  unanchoredWanted,
  wantedByAnchors,
  wantedOfOtherVersions,
  type Wanted,
} from '@/lib/adverts/server/announcements';
import type { Filters } from '@/lib/search/filters';
import type { Listable } from '@/lib/search/server/listings';
import { anchorsOfAdvert, anchorsOfSearch, matcherOf } from '@/lib/search/server/matching';
import { KEYS_VERSION } from '@/lib/search/text/keys';

const BATCH = 500;

/** New and revised Wanted adverts wait a moment for anchors. This many are checked meanwhile. */
const UNANCHORED_TO_CHECK = 100;

/** An advert's name is not being typed, so its last word is whole. */
export const WANTED_READING = { finished: true };

/** Ways of asking, beyond the few that every search ignores. */
const ASKING = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${[
    String.raw`(?:(?:i|we)(?:['’]m|['’]re| am| are)? )?(?:looking|searching)(?: to buy)?`,
    String.raw`(?:(?:i|we) )?(?:wants?|would like|needs?)(?: to buy)?`,
    'in search of|seeking|buying|needed|wtb|iso|urgent(?:ly|e|emente)?|please|por favor',
    '(?:estoy|estamos|ando) buscando|en busca de|buscamos|buscan|necesita(?:n|mos)?',
    '(?:quiero|queremos|quisiera)(?: comprar)?|compra(?:n|mos|r[ií]a)?|me interesan?',
    'second[- ]hand|segunda mano',
  ].join('|')})(?![\p{L}\d])`,
  'giu',
);

/** The search that a Wanted advert stands for. */
export function filtersOfWanted(wanted: Pick<Wanted, 'name' | 'priceCents'>): Filters {
  return {
    name: wanted.name.replace(ASKING, ' '),
    priceMax: wanted.priceCents,
    type: 'sell',
    available: true,
    tag: [],
    condition: [],
  };
}

async function anchor(wanted: Wanted[]): Promise<boolean> {
  const anchored = wanted.map((one) => ({
    ...one,
    anchors: anchorsOfSearch(filtersOfWanted(one), WANTED_READING),
  }));
  await anchorWanted(anchored, KEYS_VERSION);
  return wanted.length > 0;
}

/** Anchors one batch of new, imported or revised Wanted adverts. False when there were none. */
export async function anchorNewWanted(): Promise<boolean> {
  return anchor(await unanchoredWanted(BATCH));
}

/** The same for those anchored under another glossary. */
export async function reanchorWanted(): Promise<boolean> {
  return anchor(await wantedOfOtherVersions(KEYS_VERSION, BATCH));
}

/** The open Wanted adverts that a thing fits, newest first, among `limit` candidates if given. */
export async function wantedFor(thing: Listable, limit?: number): Promise<Wanted[]> {
  if (thing.type !== 'sell' || !thing.available) return [];
  // Read before and after, since an advert may gain or lose its anchors between two reads.
  const found = [
    ...(await unanchoredWanted(UNANCHORED_TO_CHECK)),
    ...(await wantedByAnchors(anchorsOfAdvert(thing), thing.priceCents, limit)),
    ...(await unanchoredWanted(UNANCHORED_TO_CHECK)),
  ];
  const matches = matcherOf(thing, WANTED_READING);
  const verdicts = new Map<string, boolean>();
  const fits = (wanted: Wanted): boolean => {
    if (wanted.priceCents < thing.priceCents) return false;
    const verdict = verdicts.get(wanted.name) ?? matches(filtersOfWanted(wanted));
    verdicts.set(wanted.name, verdict);
    return verdict;
  };
  return [...new Map(found.map((wanted) => [wanted._id, wanted])).values()]
    .filter(fits)
    .sort((one, other) => (one._id < other._id ? 1 : -1));
}
