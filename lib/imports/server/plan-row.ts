import type { Advert, AdvertEdit } from '@/lib/adverts/schema';
import { statusOf } from '@/lib/adverts/status';
import { findPlace, obviousPlace } from '@/lib/places/server/places';
import { fromCents } from '@/lib/shared/money';
import { tidy } from '@/lib/shared/text';
import { categoriesOf } from '@/lib/suggestions/categories';
import type { ImportChoices } from '../schema';
import type { Offer } from '../sheet/offer';
import type { Remark } from '../sheet/remark';
import { handleOf, type StockItem } from './match';
import type { PlannedRow } from './model';
import { planPhotos, type Uploads } from './plan-photos';

export interface Context {
  choices: ImportChoices;
  uploads: Uploads;
  /** The ids of the adverts that a deal holds. */
  held: Set<string>;
}

function shown({ price, placeId, free, version, ...edit }: AdvertEdit): PlannedRow['advert'] {
  const place = placeId ? findPlace(placeId) : undefined;
  const fields = {
    ...edit,
    price: price && fromCents(price),
    place: place && { id: place.id, name: place.name },
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

function placeIdOf(town: string, current: Advert['place'], errors: Remark[]): string | undefined {
  if (!town || town === current?.name) return undefined;
  const place = obviousPlace(town);
  if (!place) errors.push({ field: 'town', key: 'imports.remarks.townUnknown', value: town });
  return place?.id;
}

/** A new advert, with what the row leaves out filled in. */
function completed(
  { edit, lines: [{ cells }] }: Offer,
  choices: ImportChoices,
  errors: Remark[],
): AdvertEdit {
  const guesses = (): AdvertEdit['tags'] =>
    [categoriesOf(edit.name ?? ''), categoriesOf(cells.tags), choices.tags].find(
      (tags) => tags?.length,
    );
  const tags = edit.tags ?? guesses();
  const missing: Remark[] = [];
  if (!cells.name) missing.push({ field: 'name', key: 'adverts.errors.nameRequired' });
  if (!edit.price && !edit.free)
    missing.push({ field: 'price', key: 'imports.remarks.priceMissing' });
  if (!tags && edit.name) missing.push({ field: 'tags', key: 'imports.remarks.categoryMissing' });
  const isPriceTold = errors.some(({ field }) => field === 'price' || field === 'salePrice');
  errors.push(...missing.filter(({ field }) => field !== 'price' || !isPriceTold));
  const placeId = placeIdOf(cells.town, undefined, errors) ?? choices.placeId;
  return {
    ...edit,
    description: edit.description ?? edit.name,
    type: edit.type ?? 'sell',
    tags,
    placeId,
  };
}

/** Only what differs from the advert. */
function changesTo(
  advert: Advert,
  { edit, lines: [{ cells }] }: Offer,
  errors: Remark[],
): AdvertEdit {
  const { free, ...said } = { ...edit, placeId: placeIdOf(cells.town, advert.place, errors) };
  const current = { ...advert, price: advert.priceCents, placeId: advert.place?.id };
  const textOf = (value: unknown): string => [value].flat().sort().join();
  if (said.name) said.name = said.name.replace(/\s+/g, ' ');
  // What only looks like HTML, and a reference whose leading zeros a spreadsheet has dropped.
  if (tidy(cells.description) === advert.description) said.description = undefined;
  if (said.reference === advert.reference?.replace(/^0+(?=\d+$)/, '')) said.reference = undefined;
  if (said.price === 0 && !free && !advert.free)
    errors.push({ field: 'price', key: 'imports.remarks.priceMissing' });
  const changed = Object.entries(said).filter(
    ([field, value]) =>
      value !== undefined && textOf(value) !== textOf(current[field as keyof typeof current]),
  );
  return { ...Object.fromEntries(changed), ...(free && !advert.free && { free }) };
}

/** What the import would do with one product. */
export function planRow(offer: Offer, item: StockItem | undefined, context: Context): PlannedRow {
  const { lines, errors } = offer;
  const row = {
    row: lines[0].row,
    rows: lines.map(({ row }) => row),
    changes: [],
    errors: [],
    notes: [],
  };
  const advert = {
    name: lines[0].cells.name.slice(0, 100),
    ...shown(offer.edit),
    _id: item?.advert._id,
  };
  const skipped = (note: Remark): PlannedRow => ({ ...row, advert, action: 'skip', notes: [note] });
  if (offer.skip) return skipped(offer.skip);
  if (item?.advert.isRemoved) return skipped({ field: 'name', key: 'imports.remarks.removed' });
  if (!item && offer.status === 'sold')
    return skipped({ field: 'status', key: 'imports.remarks.sold' });

  const edit = item
    ? changesTo(item.advert, offer, errors)
    : completed(offer, context.choices, errors);
  if (edit.free && (edit.type ?? item?.advert.type) === 'buy') {
    errors.push({ field: 'price', key: 'adverts.errors.freeOnSalesOnly' });
  }
  if (errors.length > 0) return { ...row, advert, action: 'error', errors };

  const { photos, notes } = planPhotos(offer, context.uploads, item);
  let status =
    offer.status === (item ? statusOf(item.advert) : 'available') ? undefined : offer.status;
  if (item && status === 'available' && context.held.has(item.advert._id)) {
    notes.push({ field: 'status', key: 'imports.remarks.held' });
    status = undefined;
  }
  const planned = {
    ...row,
    photos,
    status,
    handle: handleOf(offer),
    notes: [...offer.notes, ...notes],
  };
  if (!item) return { ...planned, action: 'create', edit, advert: shown(edit) };

  const changes = [...Object.keys(edit), photos && 'photos', status && 'status'].flatMap(
    (one) => one ?? [],
  );
  const { name, price, version } = item.advert;
  const action = changes.length > 0 ? 'update' : 'same';
  return {
    ...planned,
    action,
    changes,
    was: action === 'update' ? { name, price } : undefined,
    edit: { ...edit, version },
    advert: { price, ...advert, name: edit.name ?? name },
  };
}
