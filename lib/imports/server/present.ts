import { findPlace } from '@/lib/places/server/places';
import { translate } from '@/lib/platform/translate';
import type { Locale } from '@/lib/shared/locales';
import { offsetOf, type Paging } from '@/lib/shared/paging';
import { truncate } from '@/lib/shared/text';
import type { ImportRow, ImportSummary } from '../schema';
import type { Remark } from '../sheet/remark';
import { ACTIONS, type Action } from '../terms';
import { ImportRows, Imports, type StoredImport } from './model';

export async function summaryOf(stored: StoredImport): Promise<ImportSummary> {
  const { _id, state, fileName, headings, columns, choices, planId, createdAt } = stored;
  const groups = await ImportRows.aggregate<{ _id: Action; count: number; pending: number }>([
    { $match: { planId } },
    { $group: { _id: '$action', count: { $sum: 1 }, pending: { $sum: { $toInt: '$isPending' } } } },
  ]);
  const countOf = (action: Action): number => groups.find((one) => one._id === action)?.count ?? 0;
  const place = choices.placeId ? findPlace(choices.placeId) : undefined;
  return {
    ...{ _id: _id.toString(), state, fileName, headings, columns },
    tags: choices.tags ?? [],
    place: place && { id: place.id, name: place.name },
    counts: Object.fromEntries(ACTIONS.map((action) => [action, countOf(action)])) as Record<
      Action,
      number
    >,
    pending: groups.reduce((sum, { pending }) => sum + pending, 0),
    createdAt: createdAt.toISOString(),
  };
}

/** Newest first. */
export async function listImports(ownerId: string): Promise<ImportSummary[]> {
  return Promise.all((await Imports.find({ ownerId }).sort({ _id: -1 }).lean()).map(summaryOf));
}

/** Translates remarks, with a cache, since thousands of rows mostly repeat a few. */
export function wordingOf({ columns }: StoredImport, locale: Locale): (remark: Remark) => string {
  const known = new Map<string, string>();
  function word({ field, key, value = '' }: Remark): string {
    const values = { value: truncate(value, 40) };
    const cause = translate(locale, key, values);
    const column = columns[field] ?? translate(locale, `imports.fields.${field}`);
    const form = value && !key.startsWith('imports.remarks.') ? 'ofValue' : 'ofColumn';
    return translate(locale, `imports.remark.${form}`, { ...values, column, cause });
  }
  return (remark) => {
    const key = JSON.stringify(remark);
    return known.get(key) ?? known.set(key, word(remark)).get(key) ?? '';
  };
}

/** In the order of the sheet: all of them, or one page of those with one action. */
export async function rowsOf(
  stored: StoredImport,
  locale: Locale,
  { action, paging }: { action?: Action; paging?: Paging } = {},
): Promise<ImportRow[]> {
  const [inEnglish, inLocale] = [wordingOf(stored, 'en'), wordingOf(stored, locale)];
  const [rowInEnglish, rowInLocale] = [
    translate('en', 'imports.remark.row'),
    translate(locale, 'imports.remark.row'),
  ];
  const found = ImportRows.find({ planId: stored.planId, ...(action && { action }) }, { edit: 0 })
    .sort({ row: 1 })
    .skip(paging ? offsetOf(paging) : 0)
    .limit(paging?.limit ?? 0)
    .lean();
  const rows: ImportRow[] = [];
  for await (const planned of found.cursor({ batchSize: 200 })) {
    const { row, action, advert, changes, was, status, photos = [], errors, notes } = planned;
    const word = (remark: Remark): ImportRow['errors'][number] => ({
      field: remark.field,
      message: `${rowInEnglish} ${row}, ${inEnglish(remark)}`,
      localMessage: `${rowInLocale} ${row}, ${inLocale(remark)}`,
    });
    const photoCount = photos.filter(({ photoId }) => !photoId).length;
    rows.push({
      ...{ row, action, advert, changes, was, status, photoCount },
      errors: errors.map(word),
      notes: notes.map(word),
    });
  }
  return rows;
}

export async function answerOf(
  stored: StoredImport,
  locale: Locale,
  withRows = true,
): Promise<ImportSummary & { rows: ImportRow[] }> {
  return { ...(await summaryOf(stored)), rows: withRows ? await rowsOf(stored, locale) : [] };
}
