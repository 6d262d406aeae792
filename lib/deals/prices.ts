/** The step that people round to at this price, in euros. */
function grainOf(euros: number): number {
  if (euros >= 1000) return 50;
  if (euros >= 100) return 5;
  return euros >= 10 ? 1 : 0.1;
}

function rounded(euros: number, grain: number): number {
  return Math.round(Math.round(euros / grain) * grain * 100) / 100;
}

const distinct = (prices: number[]): number[] => [...new Set(prices)].filter((one) => one > 0);

/** The asking price, and about a tenth and a fifth less. */
export function openingPrices(asking: number): number[] {
  const lower = [0.9, 0.8].map((share) => rounded(asking * share, grainOf(asking)));
  return distinct([asking, ...lower.filter((price) => price < asking)]);
}

/** One's own last price, and two on the way to the other's. */
export function counterPrices(mine: number, theirs: number): number[] {
  const grain = grainOf(Math.abs(mine - theirs) * 4);
  const between = [0.25, 0.5].map((share) => rounded(mine + (theirs - mine) * share, grain));
  const isBetween = (price: number): boolean => (price - mine) * (theirs - price) > 0;
  return distinct([mine, ...between.filter(isBetween)]);
}

export function totalOf(pieces: { price: number }[]): number {
  return pieces.reduce((cents, { price }) => cents + Math.round(price * 100), 0) / 100;
}

export function offerLabelOf({
  price,
  reserved,
}: {
  price: number;
  reserved: boolean;
}): 'backup' | 'ask' | 'make' {
  if (reserved) return 'backup';
  return price === 0 ? 'ask' : 'make';
}
