import type { ClientSession } from 'mongoose';
import type { AdvertInput } from '@/lib/adverts/schema';
import { editAdvert } from '@/lib/adverts/server/edit';
import { insertAdverts } from '@/lib/adverts/server/publish';
import type { Status } from '@/lib/adverts/status';
import { markSparingDeals } from '@/lib/deals/server/marks';
import { processPhoto } from '@/lib/photos/server/photos';
import { inTransaction, isDatabaseAway } from '@/lib/platform/database';
import { toRefusal } from '@/lib/platform/to-refusal';
import { isRefusal, Refusal } from '@/lib/shared/errors';
import { truncate } from '@/lib/shared/text';
import type { Remark } from '../sheet/remark';
import { FIELDS } from '../terms';
import { fetchPhoto } from './fetch-photo';
import { fileNameOf, storedPhoto } from './files';
import { ImportRows, Origins, type PlannedPhoto, type StoredRow } from './model';

/** A temporary error, so the row stays pending. */
const isPassing = (error: unknown): boolean =>
  isDatabaseAway(error) ||
  (isRefusal(error) && error.status === 429 && error.key !== 'adverts.errors.confirmToPublishMore');

async function obtain(
  { importId, ownerId }: StoredRow,
  { source = '', hash }: PlannedPhoto,
): Promise<string> {
  const name = URL.parse(source)?.pathname ?? source;
  const bytes = hash ? await storedPhoto(importId, name) : await fetchPhoto(source);
  if (!bytes) throw new Refusal('NOT_FOUND', 'imports.errors.photoUnreachable');
  return (await processPhoto(ownerId.toString(), bytes))._id;
}

/** Before the transaction, as for an upload. One that fails is left out, and the row goes on. */
async function obtainPhotos(row: StoredRow, notes: Remark[]): Promise<PlannedPhoto[]> {
  const photos: PlannedPhoto[] = [];
  for (const photo of row.photos ?? []) {
    try {
      photos.push({ ...photo, photoId: photo.photoId ?? (await obtain(row, photo)) });
    } catch (error) {
      if (!isRefusal(error) || isPassing(error)) throw error;
      notes.push({
        field: 'photos',
        key: error.key,
        value: truncate(fileNameOf(photo.source ?? ''), 60),
      });
    }
  }
  return photos;
}

/** False when a deal holds the advert, and the status would have released it. */
async function setStatus(
  ownerId: string,
  advertId: string,
  status: Status,
  session: ClientSession,
): Promise<boolean> {
  const reserved =
    status === 'available' || status === 'reserved' ? status === 'reserved' : undefined;
  const wanted = { ownerId, advertId, sold: status === 'sold', reserved, wasSold: true };
  if ((await markSparingDeals(wanted, session)) !== 'marked') return false;
  if (status !== 'sold')
    await editAdvert(ownerId, advertId, { paused: status === 'paused' }, session);
  return true;
}

async function noteOrigin(
  { ownerId, handle }: StoredRow,
  advertId: string,
  photos: PlannedPhoto[],
  session: ClientSession,
): Promise<void> {
  const imported = photos.filter(({ source }) => source);
  if (!handle && imported.length === 0) return;
  // Those that the member took off are remembered too, so that they do not come back.
  const earlier = (await Origins.findById(advertId, null, { session }).lean())?.photos ?? [];
  const others = earlier.filter((one) => !imported.some(({ source }) => source === one.source));
  const update = { ownerId, handle, photos: [...others, ...imported] };
  await Origins.updateOne({ _id: advertId }, update, { upsert: true, session });
}

async function commit(
  row: StoredRow,
  photos: PlannedPhoto[],
  notes: Remark[],
  session: ClientSession,
): Promise<void> {
  const ownerId = row.ownerId.toString();
  const pending = { _id: row._id, isPending: true };
  // Read in the transaction's snapshot and written at its end, so only one commit can take it.
  if (!(await ImportRows.exists(pending).session(session))) return;

  const photoIds = photos.flatMap(({ photoId }) => photoId ?? []);
  const edit = { ...row.edit, ...(photoIds.length > 0 && { photoIds }) };
  const { _id } = row.advert._id
    ? await editAdvert(ownerId, row.advert._id, edit, session)
    : (await insertAdverts(ownerId, [edit as AdvertInput], session))[0];
  const advertId = _id.toString();
  const isHeld = row.status && !(await setStatus(ownerId, advertId, row.status, session));
  await noteOrigin(row, advertId, photos, session);
  const held: Remark[] = isHeld ? [{ field: 'status', key: 'imports.remarks.held' }] : [];
  const outcome = { isPending: false, 'advert._id': advertId, notes: [...notes, ...held] };
  await ImportRows.updateOne(pending, outcome, { session });
}

/** Publishes or changes the row's advert, once. A row that is refused becomes a wrong one. */
export async function applyRow(row: StoredRow): Promise<void> {
  try {
    const notes = [...row.notes];
    const photos = await obtainPhotos(row, notes);
    await inTransaction((session) => commit(row, photos, notes, session));
  } catch (error) {
    if (isPassing(error)) throw error;
    const { key, details } = toRefusal(error, { job: 'imports' });
    const field = FIELDS.find((one) => one === details.fields?.[0]?.field) ?? 'name';
    const outcome = { isPending: false, action: 'error', errors: [{ field, key }] };
    await ImportRows.collection.updateOne({ _id: row._id, isPending: true }, { $set: outcome });
  }
}

/** False when another process has taken some of the rows. */
async function commitTogether(
  ownerId: string,
  rows: StoredRow[],
  session: ClientSession,
): Promise<boolean> {
  const pending = { _id: { $in: rows.map(({ _id }) => _id) }, isPending: true };
  if ((await ImportRows.countDocuments(pending, { session })) < rows.length) return false;
  const inputs = rows.map(({ edit }) => edit as AdvertInput);
  const adverts = await insertAdverts(ownerId, inputs, session);
  const outcomes = [];
  for (const [at, row] of rows.entries()) {
    const advertId = String(adverts[at]?._id);
    await noteOrigin(row, advertId, [], session);
    const update = { $set: { isPending: false, 'advert._id': advertId } };
    outcomes.push({ updateOne: { filter: { _id: row._id }, update } });
  }
  await ImportRows.bulkWrite(outcomes, { session });
  return true;
}

/** New adverts with no photos share a transaction. If it fails, each row finds out if it was the cause. */
export async function applyRows(ownerId: string, rows: StoredRow[]): Promise<void> {
  const arePlain = rows.every((row) => !row.advert._id && !row.photos?.length && !row.status);
  const together = (session: ClientSession): Promise<boolean> =>
    commitTogether(ownerId, rows, session);
  if (arePlain && rows.length > 1 && (await inTransaction(together).catch(() => false))) return;
  for (const row of rows) await applyRow(row);
}
