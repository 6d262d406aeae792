import { isDeepStrictEqual } from 'node:util';
import { tidy } from '@/lib/shared/text';
import type { Offer, Values } from '../sheet/offer';
import {
  checkGift,
  checkQuantity,
  checkReference,
  nameFrom,
  NO_PRICE,
  rowOf,
  skipped,
  type Context,
} from './checks';
import { compare, keyOf, startOf, type History, type Said } from './compare';
import { historyOf } from './history';
import { handleOf, saidIn, type Known, type LiveAdvert } from './known';
import { planPhotos } from './plan-photos';
import { shown, type PlannedRow, type Remembered } from './row';
import { obstacleTo, reconcileStock, shortfallOf } from './stock';

/** Undoes what reading the cells has changed in them, and the member has not. */
function readAgainst(offer: Offer, site: Values, before: Said[], { hasNames }: Context): void {
  const { values } = offer;
  const written = tidy(offer.lines[0].cells.description);
  const descriptions = [
    keyOf('description', site.description),
    ...before.map((one) => one.description),
  ];
  // It only looks like HTML.
  if (written && descriptions.includes(keyOf('description', written))) values.description = written;
  const [last] = before;
  const isNamedAfterIt = last?.name && keyOf('description', last.name) === last.description;
  if (!hasNames && isNamedAfterIt && values.price) values.name = nameFrom(values.description);
  // It was paused when its shop hid it.
  if (offer.isShown && last?.status === 'paused') values.status ??= 'available';
  // Shops write 0 for the price of what they no longer sell.
  if (values.price === 0 && !offer.isFree && values.status === 'sold') values.price = undefined;
}

function memoryOf(
  offer: Offer,
  known: Known,
  site: Values,
  { before, isExport }: History,
  { isTemplate }: Context,
): Remembered | undefined {
  // A field that the row does not give starts as the advert's, so that a later edit of it is noticed.
  const start = before.at(-1) ?? { ...startOf(site), status: 'available' };
  const [said, handle] = [{ ...start, ...saidIn(offer) }, handleOf(offer) ?? known.handle];
  const isSameSheet = handle === known.handle && (isExport || isTemplate === !!known.isTemplate);
  const kept = known.laterPrices ?? [];
  const laterPrices = isExport || offer.values.price === undefined ? kept : offer.laterPrices;
  if (isSameSheet && isDeepStrictEqual([said, laterPrices], [before[0], kept])) return undefined;
  const exportedAs = isExport ? before.slice(-1) : undefined;
  return {
    handle,
    row: known.row ?? offer.lines[0].row,
    said,
    laterPrices,
    isTemplate,
    exportedAs,
  };
}

export function planChange(
  offer: Offer,
  known: Known,
  advert: LiveAdvert,
  context: Context,
): PlannedRow {
  const { values: site, photoIds } = advert;
  const history = historyOf(offer, known);
  const { before } = history;
  readAgainst(offer, site, before, context);
  if (offer.values.reference !== before[0]?.reference) checkReference(offer, context, known._id);
  checkQuantity(offer, offer.values.type ?? site.type);
  const differences = reconcileStock(
    compare(offer.values, site, history),
    offer.values,
    advert,
    history,
  );
  const moved = differences.filter(({ changedIn }) => changedIn !== 'site');
  const asked: Values = Object.fromEntries(moved.map(({ field, sheet }) => [field, sheet]));
  if (asked.price === 0 && !offer.isFree) offer.errors.push(NO_PRICE);
  else checkGift({ ...site, ...asked }, offer.errors);
  const shortfall = shortfallOf(
    asked.status === 'sold' ? offer.values.quantity : asked.quantity,
    advert,
  );
  if (shortfall) offer.errors.push(shortfall);
  if (offer.errors.length > 0) return { ...rowOf(offer, known), errors: offer.errors };

  const { photos, leaving, usedHashes, notes } = planPhotos(offer, context, known, before);
  const row = { ...rowOf(offer), advert: { ...shown(site), _id: known._id } };
  const obstacle = obstacleTo(asked, advert);
  if (obstacle && (moved.length > 0 || photos)) {
    const untaken = differences.map((one) => ({ ...one, isTaken: false }));
    return { ...skipped(row, obstacle), differences: untaken };
  }
  for (const hash of usedHashes) context.usedHashes.add(hash);
  const isStatusKept = differences.some(({ field }) => field === 'status');
  return {
    ...{ ...row, differences, photos, leaving },
    isLeftOut: false,
    hasConflict: moved.some(({ changedIn }) => changedIn === 'both'),
    seen: { status: site.status, quantity: site.quantity, photoIds },
    memory: memoryOf(offer, known, site, history, context),
    notes: [...(obstacle && isStatusKept ? [obstacle] : []), ...offer.notes, ...notes],
  };
}
