import type { Wanted } from '@/lib/adverts/server/open-adverts';
import type { Filters } from '@/lib/search/filters';
import { wishesIn } from '@/lib/search/text/wishes';

/** An advert's name is not being typed, so its last word is whole. */
export const WANTED_READING = { finished: true };

/** The searches that a Wanted advert stands for. A thing fits if any of them lists it. */
export function searchesOfWanted(wanted: Pick<Wanted, 'name' | 'priceCents'>): Filters[] {
  return wishesIn(wanted.name).map((name) => ({
    name,
    priceMax: wanted.priceCents,
    type: 'sell',
    available: true,
    tag: [],
    condition: [],
  }));
}
