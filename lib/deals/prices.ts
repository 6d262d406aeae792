import { aboutWorth, roundTo } from '@/lib/shared/money';

/** The step that people round to at this price. */
function stepAt(cents: number): number {
  if (cents >= aboutWorth(1000)) return aboutWorth(50);
  if (cents >= aboutWorth(100)) return aboutWorth(5);
  return aboutWorth(cents >= aboutWorth(10) ? 1 : 0.1);
}

const distinct = (prices: number[]): number[] => [...new Set(prices)].filter((one) => one > 0);

/** The asking price and, unless they would only undercut the one who offers, a tenth and a fifth less. */
export function openingOffers(asking: number, isBudget = false): number[] {
  if (isBudget) return distinct([asking]);
  const lower = [0.9, 0.8].map((share) => roundTo(asking * share, stepAt(asking)));
  return distinct([asking, ...lower.filter((price) => price < asking)]);
}

/** One's own last price, and two on the way to the other's. */
export function counterOffers(mine: number, theirs: number): number[] {
  const step = stepAt(Math.abs(mine - theirs) * 4);
  const between = [0.25, 0.5].map((share) => roundTo(mine + (theirs - mine) * share, step));
  const isBetween = (price: number): boolean => (price - mine) * (theirs - price) > 0;
  return distinct([mine, ...between.filter(isBetween)]);
}

/** A part of a price, as a person would round it, and never nothing. */
export function shareOf(cents: number, share: number): number {
  const step = Math.min(stepAt(cents * share), aboutWorth(1));
  return Math.max(roundTo(cents * share, step), step);
}

/** The price on the table that this one is so far from that it may be a slip of the finger. */
export function farFrom(price: number, onTheTable: number[]): number | undefined {
  const known = distinct(onTheTable);
  if (known.length === 0 || price === 0) return undefined;
  const [lowest, highest] = [Math.min(...known), Math.max(...known)];
  if (price >= highest * 1.5) return highest;
  return price <= lowest / 4 ? lowest : undefined;
}

/** What one of each asks. */
export function totalOf(pieces: { priceCents: number }[]): number {
  return pieces.reduce((total, { priceCents }) => total + priceCents, 0);
}

/** What a lot asks, with `quantity` units of each. */
export function askedFor(pieces: { priceCents: number; quantity?: number }[]): number {
  return pieces.reduce((total, { priceCents, quantity = 1 }) => total + priceCents * quantity, 0);
}

/** Whether a lot's adverts ask something else than when its deal opened. False once one is gone. */
export function isRepriced(
  deal: { askingPriceCents: number; adverts: { _id: string; quantity: number }[] },
  adverts: { _id: string; priceCents: number }[],
): boolean {
  const lot = deal.adverts.flatMap(({ _id, quantity }) =>
    adverts.filter((one) => one._id === _id).map(({ priceCents }) => ({ priceCents, quantity })),
  );
  return lot.length === deal.adverts.length && askedFor(lot) !== deal.askingPriceCents;
}

/** Splits a lot's price in proportion to what each part asked, to the cent. */
export function apportion(cents: number, asked: number[]): number[] {
  const whole = asked.reduce((sum, part) => sum + part, 0);
  let [before, given] = [0, 0];
  return asked.map((part) => {
    before += part;
    const share = Math.round(cents * (whole > 0 ? before / whole : 1)) - given;
    given += share;
    return share;
  });
}

export function offerLabelOf(piece: {
  priceCents: number;
  reserved: boolean;
}): 'backup' | 'ask' | 'make' {
  if (piece.reserved) return 'backup';
  return piece.priceCents === 0 ? 'ask' : 'make';
}
