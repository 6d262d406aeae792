import { MAX_ADVERTS_PER_MEMBER } from '@/lib/adverts/schema';
import type { ImportChoices, ImportSummary, SheetReading } from '../schema';
import { isShop, offersOf, type Offer } from '../sheet/offer';
import type { Sheet } from '../sheet/read';
import { readingOf } from '../sheet/reading';
import { plain } from '../sheet/words';
import { dropMangledReference, dropSharedReferences, refuseRepeats } from './codes';
import type { Said } from './compare';
import { saidIn, type Known } from './known';
import { groupBy, match, nameKey, nameOf } from './match';
import { planRow, type Context } from './plan-row';
import { settled, type PlannedRow } from './row';
import { findTowns } from './towns';
import { indexUploads, type Upload } from './uploads';

const MOST_FILES_NAMED = 100;
/** The heading that the download of wrong rows adds, in each language. */
const TO_MEND = ['what to mend', 'que corregir'];

/** All that planning needs to know of the site. */
export interface Situation {
  choices: ImportChoices;
  stock: Known[];
  uploads: Upload[];
  photoOrigins: string[];
  /** In milliseconds. */
  now: number;
}

export interface Plan {
  reading: SheetReading & Pick<ImportSummary, 'unusedFiles'>;
  rows: PlannedRow[];
}

/** What a row says, without the cells that are still to be mended. */
function soundPartOf(offer: Offer): Said {
  const isWrong = (field: string): boolean =>
    field !== 'name' && offer.errors.some((error) => error.field === field);
  const name = offer.values.name ?? offer.values.description;
  const said = Object.entries({ ...saidIn(offer), name: name?.slice(0, 200) });
  return Object.fromEntries(said.filter(([field]) => !isWrong(field)));
}

function keepWithinLimit(rows: PlannedRow[], room: number): PlannedRow[] {
  let created = 0;
  return rows.map((row) => {
    if (!row.values || row.isLeftOut || ++created <= room) return row;
    const { values, photos, memory, isLeftOut, ...rest } = row;
    return { ...rest, errors: [{ field: 'name', key: 'imports.remarks.noRoom' }], notes: [] };
  });
}

/** What the import would do with each product. The work is linear in the rows and the stock. */
export function planSheet({ table, products, currency }: Sheet, situation: Situation): Plan {
  const { choices, stock, uploads, photoOrigins, now } = situation;
  const offers = offersOf(products, table, new Date(now), currency);
  if (isShop(table)) dropSharedReferences(offers);
  const isMending = table.headings.some((heading) => TO_MEND.includes(plain(heading)));
  const matches = match(offers, stock, isMending);
  for (const offer of offers) dropMangledReference(offer, matches.get(offer));
  refuseRepeats(offers, matches);
  findTowns(offers, matches, table.layout.id === 'rastro' ? stock : []);

  const live = stock.filter(({ advert }) => advert);
  const context: Context = {
    ...{ choices, photoOrigins, isShop: isShop(table), hasNames: 'name' in table.columnOf },
    uploads: indexUploads(
      uploads,
      offers,
      (offer) => offer.values.reference ?? matches.get(offer)?.advert?.values.reference,
    ),
    ownPhotoIds: new Set(live.flatMap(({ advert }) => advert?.photoIds ?? [])),
    holders: new Map(live.map(({ _id, advert }) => [advert?.values.reference, _id])),
    usedHashes: new Set(),
  };
  const names = groupBy(offers, (offer) => [nameOf(offer)]);
  const stockNames = new Set(live.map(({ advert }) => nameKey(advert?.values.name)));
  const rows = offers.map((offer) => {
    const row = planRow(offer, matches.get(offer), context);
    const isNamesake = (names.get(nameOf(offer))?.length ?? 0) > 1 || stockNames.has(nameOf(offer));
    const isUnknown = !matches.has(offer) && row.action !== 'skip';
    return isNamesake && isUnknown ? { ...row, namesake: soundPartOf(offer) } : row;
  });

  const unused = uploads.filter(({ hash = '' }) => !context.usedHashes.has(hash));
  const unusedFiles = {
    count: unused.length,
    names: unused.slice(0, MOST_FILES_NAMED).map(({ path }) => path.slice(-100)),
  };
  return {
    reading: { ...readingOf(table), unusedFiles },
    rows: keepWithinLimit(rows, MAX_ADVERTS_PER_MEMBER - live.length).map(settled),
  };
}
