import type { StoredFavorite } from './model';

const LEAST_DROP_PERCENT = 5;
/** A price that is raised again this soon was a slip of the finger. */
const SLIP_MS = 10 * 60_000;

type Prices = Pick<StoredFavorite, 'lowestCents' | 'recentDrops'>;

/** Forgets the slips that a new price mends, and settles the drops that have lasted. */
export function pricesAt(
  { lowestCents, recentDrops = [] }: Prices,
  cents: number,
  at: Date,
): Required<Prices> {
  const settled = recentDrops.filter((drop) => at.getTime() - drop.at.getTime() > SLIP_MS);
  return {
    lowestCents: Math.min(lowestCents, ...settled.map((drop) => drop.cents)),
    recentDrops: recentDrops.filter((drop) => !settled.includes(drop) && drop.cents >= cents),
  };
}

export function lowestOf({ lowestCents, recentDrops }: Required<Prices>): number {
  return Math.min(lowestCents, ...recentDrops.map(({ cents }) => cents));
}

export function beats(cents: number, lowestCents: number): boolean {
  return cents < lowestCents && (lowestCents - cents) * 100 >= lowestCents * LEAST_DROP_PERCENT;
}
