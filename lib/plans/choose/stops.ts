import { groupsOf } from '@/lib/shared/lists';
import {
  cheapestFirst,
  gather,
  mixedLots,
  optionsIn,
  priceOf,
  totalOf,
  tripsFor,
  type Lot,
  type Want,
} from './lots';
import type { Stop } from './tables';

/** A need's lots from one advert each, the cheapest first. */
export function matchingLots({ quantity, options }: Want, need: number): Lot[] {
  return options
    .flatMap((option) => gather(need, quantity, [option]))
    .sort((one, other) => priceOf(one) - priceOf(other));
}

const advertIdsIn = (lots: Lot[]): string[] => optionsIn(lots).map(({ advertId }) => advertId);

/** A cheap lot for each need of `mixed`. Where it can, it leaves the other needs their cheapest. */
function setAside(wants: Want[], mixed: number[], budget: number): Lot[] {
  const firsts = wants.flatMap((want, need) =>
    mixed.includes(need) ? [] : matchingLots(want, need).slice(0, 1),
  );
  const lots: Lot[] = [];
  const scarcestFirst = [...wants.entries()]
    .filter(([need]) => mixed.includes(need))
    .sort(([, one], [, other]) => one.options.length - other.options.length);
  for (const [need, want] of scarcestFirst) {
    const beside = (others: Lot[]): Lot[] =>
      mixedLots(need, want, others).filter((lot) => totalOf([lot]) <= budget);
    const sparing = beside([...lots, ...firsts]);
    const ways = sparing.length > 0 ? sparing : beside(lots);
    lots.push(...ways.sort((one, other) => totalOf([one]) - totalOf([other])).slice(0, 1));
  }
  return lots;
}

/** What each seller can put together alone for a need, of the adverts that no other need has. */
function oneSellerLots(wants: Want[], need: number): Lot[] {
  const { quantity, options } = wants[need] as Want;
  const others = wants.flatMap((want, at) => (at === need ? [] : want.options));
  const shared = new Set(others.map(({ advertId }) => advertId));
  const own = cheapestFirst(options).filter(({ advertId }) => !shared.has(advertId));
  return groupsOf(own, ({ sellerId }) => sellerId).flatMap((some) => gather(need, quantity, some));
}

/** Of the adverts or stops that offer one lot and nothing else, only each need's cheapest can win. */
function withoutDearer<Item>(items: Item[], lotsOf: (item: Item) => Lot[]): Item[] {
  const single = items
    .filter((item) => lotsOf(item).length === 1)
    .map((item) => ({ item, need: lotsOf(item)[0]?.need, cents: totalOf(lotsOf(item)) }))
    .sort((one, other) => one.cents - other.cents);
  return [
    ...items.filter((item) => lotsOf(item).length > 1),
    ...groupsOf(single, ({ need }) => String(need)).map(([{ item }]) => item),
  ];
}

function stopFor(lots: Lot[]): Stop {
  const adverts = groupsOf(lots, (lot) => advertIdsIn([lot]).join());
  return {
    tripCents: [...tripsFor(lots).values()].reduce((sum, cents) => sum + cents, 0),
    adverts: withoutDearer(adverts, (some) => some),
  };
}

/**
 * The trips to choose from, when the needs of `mixed` may take several adverts. A lot from several
 * sellers counts as one stop, with all their trips to pay.
 */
export function stopsFor(wants: Want[], mixed: number[], budget: number): Stop[] {
  const aside = setAside(wants, mixed, budget);
  const holders = new Map(aside.flatMap((lot) => advertIdsIn([lot]).map((id) => [id, lot.need])));
  const lots = [
    ...wants.flatMap(matchingLots),
    ...mixed.flatMap((need) => oneSellerLots(wants, need)),
    ...aside,
  ].filter((lot) => advertIdsIn([lot]).every((id) => (holders.get(id) ?? lot.need) === lot.need));
  const stops = groupsOf(lots, (lot) => [...tripsFor([lot]).keys()].join()).map(stopFor);
  return withoutDearer(stops, ({ adverts }) => adverts.flat());
}
