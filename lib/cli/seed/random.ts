/** A seeded random generator. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  next: () => number;
  chance: (probability: number) => boolean;
  /** A whole number, both ends included. */
  between: (min: number, max: number) => number;
  /** A factor around 1 with a long upper tail, as prices and sizes have. */
  factor: (spread: number) => number;
  pick: <Item>(items: readonly Item[]) => Item;
}

export type Draw<Item> = (random: Random) => Item;

function at<Item>(items: readonly Item[], index: number): Item {
  if (items.length === 0) throw new Error('There is nothing to draw from.');
  return items[index] as Item;
}

export function seededRandom(seed: number): Random {
  let state = seed | 0;
  // A counter, scrambled by the finaliser of MurmurHash3.
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  const between = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next());
  return {
    next,
    between,
    chance: (probability) => next() < probability,
    factor: (spread) => Math.exp(spread * normal()),
    pick: (items) => at(items, between(0, items.length - 1)),
  };
}

export function weighted<Item>(
  items: readonly Item[],
  weightOf: (item: Item, rank: number) => number,
): Draw<Item> {
  let total = 0;
  const upTo = items.map((item, rank) => (total += weightOf(item, rank)));
  return (random) => {
    const target = random.next() * total;
    let [low, high] = [0, items.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (at(upTo, middle) > target) high = middle;
      else low = middle + 1;
    }
    return at(items, low);
  };
}

/** Favours the first items, as word frequencies do (Zipf's law, with a gentler head). */
export function skewed<Item>(items: readonly Item[]): Draw<Item> {
  return weighted(items, (_, rank) => 1 / (rank + 3));
}
