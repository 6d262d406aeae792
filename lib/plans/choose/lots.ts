import { groupsOf } from '@/lib/shared/lists';

/** An advert, as the choosing sees it. */
export interface Option {
  advertId: string;
  sellerId: string;
  /** Of one unit. */
  priceCents: number;
  units: number;
  /** How many of the thing are in a unit. More than 1 for a set. */
  pieces: number;
  /** What its seller charges to deliver, once for all that they bring. 0 for a pickup. */
  tripCents: number;
}

export interface Want {
  quantity: number;
  options: Option[];
}

/** One way to meet a need in full. */
export interface Lot {
  need: number;
  parts: { option: Option; quantity: number }[];
}

export const priceOf = ({ parts }: Lot): number =>
  parts.reduce((sum, { option, quantity }) => sum + option.priceCents * quantity, 0);

export const optionsIn = (lots: Lot[]): Option[] =>
  lots.flatMap(({ parts }) => parts.map(({ option }) => option));

/** The sellers of some lots, each with the price of their trip. */
export const tripsFor = (lots: Lot[]): Map<string, number> =>
  new Map(optionsIn(lots).map(({ sellerId, tripCents }) => [sellerId, tripCents]));

export function totalOf(lots: Lot[]): number {
  return [...lots.map(priceOf), ...tripsFor(lots).values()].reduce((sum, cents) => sum + cents, 0);
}

/** By the price of a piece. */
export const cheapestFirst = (options: Option[]): Option[] =>
  options.toSorted((one, other) => one.priceCents / one.pieces - other.priceCents / other.pieces);

/** A set can make some of the units before it needless. */
function withoutSpare(parts: Lot['parts'], surplus: number): Lot['parts'] {
  let spare = surplus;
  return parts.reduceRight<Lot['parts']>((kept, { option, quantity }) => {
    const dropped = Math.min(quantity, Math.floor(spare / option.pieces));
    spare -= dropped * option.pieces;
    return dropped < quantity ? [{ option, quantity: quantity - dropped }, ...kept] : kept;
  }, []);
}

/** Takes units in the order given. Nothing, when there are too few. */
export function gather(need: number, quantity: number, options: Option[]): Lot[] {
  const parts: Lot['parts'] = [];
  let left = quantity;
  for (const option of options) {
    const taken = Math.min(option.units, Math.ceil(left / option.pieces));
    parts.push({ option, quantity: taken });
    left -= taken * option.pieces;
    if (left <= 0) return [{ need, parts: withoutSpare(parts, -left) }];
  }
  return [];
}

/** Good ways to meet a need from several adverts, given the lots that are taken already. */
export function mixedLots(need: number, { quantity, options }: Want, others: Lot[]): Lot[] {
  const taken = new Set(optionsIn(others).map(({ advertId }) => advertId));
  const visited = tripsFor(others);
  const free = cheapestFirst(options.filter(({ advertId }) => !taken.has(advertId)));
  const withTrip = ({ priceCents, sellerId, tripCents, units, pieces }: Option): number =>
    priceCents / pieces +
    (visited.has(sellerId) ? 0 : tripCents / Math.min(units * pieces, quantity));
  const piecesIn = (some: Option[]): number =>
    some.reduce((sum, { units, pieces }) => sum + units * pieces, 0);

  const onTheWay = free.filter(({ sellerId }) => visited.has(sellerId));
  const elsewhere = groupsOf(
    free.filter(({ sellerId }) => !visited.has(sellerId)),
    ({ sellerId }) => sellerId,
  );
  return [
    free,
    free.toSorted((one, other) => withTrip(one) - withTrip(other)),
    ...elsewhere.map((ofOneSeller) => cheapestFirst([...onTheWay, ...ofOneSeller])),
    [...onTheWay, ...elsewhere.toSorted((one, other) => piecesIn(other) - piecesIn(one)).flat()],
  ].flatMap((order) => gather(need, quantity, order));
}
