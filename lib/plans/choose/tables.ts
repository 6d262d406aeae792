import { groupsOf } from '@/lib/shared/lists';
import { priceOf, type Lot } from './lots';

// Dynamic programming over sets of needs, each a bit mask. Sellers are taken one at a time, and so
// are their adverts, which is why none is used twice.

/** One trip. Each inner list is what an advert could be taken for, of which at most one is. */
export interface Stop {
  tripCents: number;
  adverts: Lot[][];
}

/**
 * For each set of needs, the cheapest known way to meet exactly those. A basket is a number, since
 * objects made by the million would take most of the time.
 */
interface Table {
  cents: Float64Array;
  baskets: Int32Array;
}

/** At each basket's number, its last lot and then the number of the basket before that. */
interface Baskets {
  lots: Lot[];
  links: Int32Array;
  end: number;
}

/** One more trip, which leads from one table to another. Only `sets` are worth extending. */
interface Step {
  from: Table;
  to: Table;
  sets: Int32Array;
}

const EMPTY_BASKET = 0;
/** Added to each trip, so that fewer win at the same total. Those of 12 needs stay under a cent. */
const TIE_BREAK = 1 / 16;

function emptyTable(needs: number): Table {
  const cents = new Float64Array(2 ** needs).fill(Infinity);
  cents[0] = 0;
  return { cents, baskets: new Int32Array(cents.length) };
}

const sizeOf = (set: number): number => (set === 0 ? 0 : 1 + sizeOf(set & (set - 1)));

/** At each size, the sets that have from that many needs up to `most`. */
function setsFrom(needs: number, most: number): Int32Array[] {
  const lists = Array.from({ length: most + 1 }, (): number[] => []);
  for (let set = 0; set < 2 ** needs; set++) {
    const size = sizeOf(set);
    for (let least = 0; least <= size && size <= most; least++) lists[least]?.push(set);
  }
  return lists.map((sets) => new Int32Array(sets));
}

function makeRoom(store: Baskets, baskets: number): void {
  if (store.end + 2 * baskets <= store.links.length) return;
  const { links } = store;
  store.links = new Int32Array(2 * (store.end + 2 * baskets));
  store.links.set(links);
}

/** Extends the baskets of `from` by a lot, where that improves on `to`. */
function addLot(lot: Lot, { from, to, sets }: Step, budget: number, store: Baskets): void {
  makeRoom(store, sets.length);
  const [bit, price, lotNumber] = [1 << lot.need, priceOf(lot), store.lots.push(lot) - 1];
  const [before, after, { links }] = [from.cents, to.cents, store];
  let { end } = store;
  for (let at = 0; at < sets.length; at++) {
    const set = sets[at] as number;
    if (set & bit) continue;
    const cents = (before[set] as number) + price;
    if (cents > budget || cents >= (after[set | bit] as number)) continue;
    after[set | bit] = cents;
    to.baskets[set | bit] = end;
    links[end++] = lotNumber;
    links[end++] = from.baskets[set] as number;
  }
  store.end = end;
}

function copy(from: Table, to: Table): Table {
  to.cents.set(from.cents);
  to.baskets.set(from.baskets);
  return to;
}

function keepCheaper({ from, to, sets }: Step, tripCents: number, budget: number): void {
  const [before, after] = [from.cents, to.cents];
  for (let at = 0; at < sets.length; at++) {
    const set = sets[at] as number;
    const cents = (before[set] as number) + tripCents;
    if (cents >= (after[set] as number) || cents > budget) continue;
    after[set] = cents;
    to.baskets[set] = from.baskets[set] as number;
  }
}

/** The cheapest of the baskets that meet the most needs. */
function bestIn({ cents, baskets }: Table, { lots, links }: Baskets): Lot[] {
  let best = 0;
  baskets.forEach((basket, set) => {
    if (basket === EMPTY_BASKET) return;
    const saving = (cents[best] as number) - (cents[set] as number);
    if ((sizeOf(set) - sizeOf(best) || saving) > 0) best = set;
  });
  const chosen: Lot[] = [];
  for (let at = baskets[best] as number; at !== EMPTY_BASKET; at = links[at + 1] as number)
    chosen.push(lots[links[at] as number] as Lot);
  return chosen;
}

/** Returns how to try a stop as a step, and how to read a table's best. */
function startSearch(needs: number): {
  visit: (stop: Stop, step: Step, budget: number) => void;
  read: (table: Table) => Lot[];
} {
  const store: Baskets = { lots: [], links: new Int32Array(), end: 2 };
  const [bought, spare] = [emptyTable(needs), emptyTable(needs)];
  return {
    visit({ adverts, tripCents }, { from, to, sets }, budget) {
      copy(from, bought);
      for (const lots of adverts) {
        // An advert's lots all start from the baskets that lack it.
        const without = lots.length > 1 ? copy(bought, spare) : bought;
        for (const lot of lots) addLot(lot, { from: without, to: bought, sets }, budget, store);
      }
      keepCheaper({ from: bought, to, sets }, tripCents, budget);
    },
    read: (table) => bestIn(table, store),
  };
}

/** The lowest total that meets as many needs as the budget allows. */
export function cheapestOf(stops: Stop[], needs: number, budget: number): Lot[] {
  const { visit, read } = startSearch(needs);
  const table = emptyTable(needs);
  const step = { from: table, to: table, sets: new Int32Array(2 ** needs).map((_, set) => set) };
  for (const { adverts, tripCents } of stops)
    visit({ adverts, tripCents: tripCents + TIE_BREAK }, step, budget + needs * TIE_BREAK);
  return read(table);
}

/** Leaves out the lots that are over the budget even beside the cheapest of the other needs. */
function affordable(stops: Stop[], budget: number, met: number): Stop[] {
  const all = stops.flatMap(({ adverts }) => adverts.flat());
  const floors = groupsOf(all, ({ need }) => String(need))
    .map((lots) => ({ need: lots[0].need, cents: Math.min(...lots.map(priceOf)) }))
    .sort((one, other) => one.cents - other.cents);
  const leastBeside = (lot: Lot): number =>
    floors
      .filter(({ need }) => need !== lot.need)
      .slice(0, met - 1)
      .reduce((sum, { cents }) => sum + cents, 0);
  return stops.map(({ tripCents, adverts }) => ({
    tripCents,
    adverts: adverts
      .map((lots) => lots.filter((lot) => priceOf(lot) + tripCents + leastBeside(lot) <= budget))
      .filter((lots) => lots.length > 0),
  }));
}

/** The fewest trips that meet `met` needs, which must be the most that can be, at their lowest total. */
export function fewestOf(stops: Stop[], needs: number, budget: number, met: number): Lot[] {
  const { visit, read } = startSearch(needs);
  const sets = setsFrom(needs, met);
  const goals = sets[met] as Int32Array;
  const tables = Array.from({ length: met + 1 }, () => emptyTable(needs));
  const widthOf = ({ adverts }: Stop): number => Math.min(adverts.length, met);
  const widestFirst = affordable(stops, budget, met).sort(
    (one, other) => widthOf(other) - widthOf(one),
  );

  let most = met;
  for (const stop of widestFirst.filter(widthOf)) {
    // From the most trips down, so that a stop never builds on itself.
    for (let trips = most; trips > 0; trips--) {
      // Each earlier trip met a need, and neither this one nor a later one meets more than its width.
      const least = Math.max(trips - 1, met - (most - trips + 1) * widthOf(stop));
      const [from, to] = [tables[trips - 1], tables[trips]] as [Table, Table];
      visit(stop, { from, to, sets: sets[least] as Int32Array }, budget);
    }
    // Once some number of trips is enough, more need not be tried.
    const enough = tables.findIndex(({ baskets }) => goals.some((set) => baskets[set]));
    if (enough > 0) most = enough;
  }
  return read(tables[most] as Table);
}
