import { MAX_NAME_LENGTH } from '@/lib/adverts/schema';
import { categoriesOf } from '@/lib/suggestions/categories';
import type { Offer, Values } from '../sheet/offer';
import type { Remark } from '../sheet/remark';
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
import { distance, startOf } from './compare';
import { historyOf } from './history';
import { handleOf, saidIn, type Known, type LiveAdvert } from './known';
import { planChange } from './plan-change';
import { planPhotos } from './plan-photos';
import { shown, type PlannedRow } from './row';

/** A new advert, with what the row leaves out filled in. */
function completed(offer: Offer, { choices, hasNames }: Context): Values {
  const { values, errors, isFree } = offer;
  const { cells } = offer.lines[0];
  const name = values.name ?? (hasNames ? undefined : nameFrom(values.description));
  const guesses = (): Values['tags'] =>
    [
      categoriesOf(name?.slice(0, MAX_NAME_LENGTH) ?? ''),
      categoriesOf(cells.tags.slice(0, 200)),
      choices.tags,
    ].find((tags) => tags?.length);
  const tags = values.tags ?? guesses();
  const isPriceTold = errors.some(
    ({ field = 'price' }) => field === 'price' || field === 'salePrice',
  );
  if (!name) errors.push({ field: 'name', key: 'adverts.errors.nameRequired' });
  if (!values.price && !isFree && !isPriceTold) errors.push(NO_PRICE);
  if (!tags && name) errors.push({ field: 'tags', key: 'imports.remarks.categoryMissing' });
  if (isFree) checkGift(values, errors);
  return {
    ...{ ...values, name, tags },
    description: values.description ?? name,
    type: values.type ?? 'sell',
    status: values.status ?? 'available',
    // The default is for rows with no town, not for one whose town is in doubt.
    town: cells.town ? values.town : choices.placeId,
  };
}

function planNew(offer: Offer, known: Known | undefined, context: Context): PlannedRow {
  const row = rowOf(offer);
  if (offer.values.status === 'sold') return skipped(row, { key: 'imports.remarks.sold' });
  const isDeleted = !!known && !known.isUnpublished;
  const deleted: Remark = { key: 'imports.remarks.deleted' };
  checkReference(offer, context);
  checkQuantity(offer);
  const values = completed(offer, context);
  if (offer.errors.length > 0)
    return isDeleted ? skipped(row, deleted) : { ...row, errors: offer.errors };

  const { photos, usedHashes, notes } = planPhotos(offer, context);
  for (const hash of isDeleted ? [] : usedHashes) context.usedHashes.add(hash);
  const [last] = isDeleted ? historyOf(offer, known).before : [];
  const said = { ...startOf(values), ...saidIn(offer) };
  return {
    ...{ ...row, advert: shown(values), values, photos },
    isLeftOut: isDeleted,
    hasConflict: !!last && distance(saidIn(offer), last) > 0,
    memory: {
      handle: handleOf(offer),
      row: known?.row ?? row.row,
      said,
      laterPrices: offer.laterPrices,
      isTemplate: context.isTemplate,
    },
    replaces: known?._id,
    notes: [...(isDeleted ? [deleted] : []), ...offer.notes, ...notes],
  };
}

/** Pauses what the sheet once published. An advert made by hand may only be a draft's namesake. */
function planHidden(offer: Offer, known: Known, advert: LiveAdvert, context: Context): PlannedRow {
  if (!known.said || advert.isRemoved || advert.values.status === 'sold')
    return skipped(rowOf(offer, known), { ...offer.skip, key: 'imports.remarks.draftWithAdvert' });
  const doubt = offer.errors.find(({ key }) => key === 'imports.remarks.namesakes');
  if (doubt) return skipped(rowOf(offer), doubt);
  const notes: Remark[] = [{ ...offer.skip, key: 'imports.remarks.draft' }];
  const pausing: Offer = { ...offer, values: { status: 'paused' }, photos: [], errors: [], notes };
  return planChange(pausing, known, advert, context);
}

/** What the import would do with one product. Its action is still to be `settled`. */
export function planRow(offer: Offer, known: Known | undefined, context: Context): PlannedRow {
  if (offer.skip && known?.advert && offer.skip.key === 'imports.remarks.draft')
    return planHidden(offer, known, known.advert, context);
  if (offer.skip) return skipped(rowOf(offer, known), offer.skip);
  if (!known?.advert) return planNew(offer, known, context);
  if (known.advert.isRemoved)
    return skipped(rowOf(offer, known), { key: 'imports.remarks.removed' });
  return planChange(offer, known, known.advert, context);
}
