import { entryOf, idsAtPostcode } from './gazetteer';
import { matchesOfName, type Match } from './ranking';
import { wordsOf } from './words';

const LENGTH = 5;
const MOST_TOWNS = 30;
/** Whole or begun, and as addresses have it: `C.P. 46.001`, `E-46001`. */
const POSTCODE = /(?:\b(?:c\.? ?p\.?:? ?|es?-)|(?<!\d))(\d\d\.\d{3}|\d{2,5})(?!\d)/;

function townsAt(digits: string): Match[] {
  const ids = idsAtPostcode(digits);
  // Spreadsheets drop the zero of `08197`.
  if (ids.length === 0 && digits.length === LENGTH - 1) return townsAt(`0${digits}`);
  const entries = ids.slice(0, MOST_TOWNS).flatMap((id) => entryOf(id) ?? []);
  const isShared = entries.some(
    ({ municipalityId }) => municipalityId !== entries[0]?.municipalityId,
  );
  return entries.map((entry, at) => {
    const isMeant = at === 0 && digits.length === LENGTH && !isShared;
    return { ...entry, score: 1, fit: isMeant ? 'whole' : 'part' };
  });
}

/** Likeliest first, or nothing if the text has no postcode. A name may stand on either side. */
export function matchesOfPostcode(text: string): Match[] | undefined {
  const [written, digits] = POSTCODE.exec(text) ?? [];
  if (!written || !digits) return undefined;
  const towns = townsAt(digits.replace('.', ''));
  const named = matchesOfName(wordsOf(text.replace(written, ' ')));
  if (towns.length === 0) return named;

  const municipalities = new Set(towns.map(({ municipalityId }) => municipalityId));
  const agreeing = named.filter(({ municipalityId }) => municipalities.has(municipalityId));
  if (agreeing.length > 0) return agreeing;
  // The name is that of the province, or one of the two is wrong: the person must choose.
  const namesakes = named.filter(({ fit, place }) => fit === 'whole' && place.kind === 'town');
  if (namesakes.length === 0) return towns;
  return [...towns.slice(0, 4), ...namesakes].map((match) => ({ ...match, fit: 'part' }));
}
