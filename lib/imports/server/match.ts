import type { Advert } from '@/lib/adverts/schema';
import { listStock } from '@/lib/adverts/server/stock';
import type { Offer } from '../sheet/offer';
import { Origins, type StoredOrigin } from './model';

/** One of the member's adverts, with what earlier imports noted of it. */
export interface StockItem {
  advert: Advert & { isRemoved: boolean };
  origin?: StoredOrigin;
}

const OUR_ID = /^[\da-f]{24}$/i;

export async function stockOf(ownerId: string): Promise<StockItem[]> {
  const [adverts, origins] = await Promise.all([
    listStock(ownerId),
    Origins.find({ ownerId }).lean(),
  ]);
  const byId = new Map(origins.map((origin) => [origin._id.toString(), origin]));
  return adverts.map((advert) => ({ advert, origin: byId.get(advert._id) }));
}

/** The shop's own identifier for a product: its handle, or an id that is not one of ours. */
export function handleOf({ lines: [{ cells }] }: Offer): string | undefined {
  return cells.handle || (OUR_ID.test(cells.id) ? '' : cells.id) || undefined;
}

const nameKey = (name = ''): string => name.toLowerCase().replace(/\s+/g, ' ');

interface Way {
  ofOffer: (offer: Offer) => string | null | undefined;
  ofItem: (item: StockItem) => string | undefined;
  isByName?: true;
}

/** Surest first. Among adverts of one name, each row prefers the one that has its price. */
const WAYS: Way[] = [
  { ofOffer: ({ lines }) => lines[0].cells.id.toLowerCase(), ofItem: ({ advert }) => advert._id },
  { ofOffer: ({ edit }) => edit.reference, ofItem: ({ advert }) => advert.reference },
  { ofOffer: handleOf, ofItem: ({ origin }) => origin?.handle },
  {
    ofOffer: ({ edit }) => `${edit.price} ${nameKey(edit.name)}`,
    ofItem: ({ advert }) => `${advert.priceCents} ${nameKey(advert.name)}`,
    isByName: true,
  },
  {
    ofOffer: ({ edit }) => nameKey(edit.name),
    ofItem: ({ advert }) => nameKey(advert.name),
    isByName: true,
  },
];

/** Two chairs of one name are different chairs when their codes differ. */
function isKnownApart(offer: Offer, { advert, origin }: StockItem): boolean {
  return !!(offer.edit.reference && advert.reference) || !!(handleOf(offer) && origin?.handle);
}

/** The advert that each offer is about. No advert is given to two. */
export function match(offers: Offer[], stock: StockItem[]): Map<Offer, StockItem> {
  const matches = new Map<Offer, StockItem>();
  const free = new Set(stock);
  for (const { ofOffer, ofItem, isByName } of WAYS) {
    const byKey = new Map<string, StockItem[]>();
    for (const item of free) {
      const key = ofItem(item);
      if (key && !byKey.get(key)?.push(item)) byKey.set(key, [item]);
    }
    for (const offer of offers) {
      const key = matches.has(offer) ? undefined : ofOffer(offer);
      const item =
        key &&
        byKey.get(key)?.find((one) => free.has(one) && !(isByName && isKnownApart(offer, one)));
      if (!item) continue;
      matches.set(offer, item);
      free.delete(item);
    }
  }
  return matches;
}
