import { obviousPlace } from '@/lib/places/server/places';
import type { Offer } from '../sheet/offer';
import type { Known } from './known';

/** A spreadsheet drops the leading zero of `03001`, and `3001` begins a postcode elsewhere. */
const withZero = (town: string): string => town.replace(/(?<![\d.])(\d)\.?(\d{3})(?!\d)/, '0$1$2');

/** Gives each row its town, or a note. An export names a town only, and some names are shared. */
export function findTowns(offers: Offer[], matches: Map<Offer, Known>, exported: Known[]): void {
  const ids = new Map(exported.map(({ advert }) => [advert?.townName, advert?.values.town]));
  for (const offer of offers) {
    const { town } = offer.lines[0].cells;
    if (!town || offer.skip) continue;
    if (!ids.has(town)) ids.set(town, obviousPlace(withZero(town.slice(0, 100)))?.id);
    const advert = matches.get(offer)?.advert;
    offer.values.town = town === advert?.townName ? advert.values.town : ids.get(town);
    if (!offer.values.town)
      offer.notes.push({ field: 'town', key: 'imports.remarks.townUnknown', value: town });
  }
}
