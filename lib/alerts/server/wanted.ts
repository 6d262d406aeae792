import type { Wanted } from '@/lib/adverts/server/open-adverts';
import type { Filters } from '@/lib/search/filters';

/** An advert's name is not being typed, so its last word is whole. */
export const WANTED_READING = { finished: true };

/** Ways of asking, beyond the few that every search ignores. */
const ASKING = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${[
    String.raw`(?:(?:i|we)(?:['’]m|['’]re| am| are)? )?(?:looking|searching)(?: to buy)?`,
    String.raw`(?:(?:i|we) )?(?:wants?|would like|needs?)(?: to buy)?`,
    'in search of|seeking|buying|needed|wtb|iso|urgent(?:ly|e|emente)?|please|por favor',
    '(?:estoy|estamos|ando) buscando|en busca de|buscamos|buscan|necesita(?:n|mos)?',
    '(?:quiero|queremos|quisiera)(?: comprar)?|compra(?:n|mos|r[ií]a)?|me interesan?',
    'second[- ]hand|segunda mano',
  ].join('|')})(?![\p{L}\d])`,
  'giu',
);

/** The search that a Wanted advert stands for. */
export function filtersOfWanted(wanted: Pick<Wanted, 'name' | 'priceCents'>): Filters {
  return {
    name: wanted.name.replace(ASKING, ' '),
    priceMax: wanted.priceCents,
    type: 'sell',
    available: true,
    tag: [],
    condition: [],
  };
}
