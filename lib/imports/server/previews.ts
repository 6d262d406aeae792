import { buffer } from 'node:stream/consumers';
import { Types } from 'mongoose';
import { findPlace } from '@/lib/places/server/places';
import { orderedId } from '@/lib/platform/ids';
import type { SpooledFile } from '@/lib/platform/spooled-file';
import { invalidField, Refusal } from '@/lib/shared/errors';
import { objectId } from '@/lib/shared/fields';
import { tidy, truncate } from '@/lib/shared/text';
import type { ImportChoices } from '../schema';
import { MAX_PHOTOS_BYTES, MAX_SHEET_BYTES, type Field } from '../terms';
import { storedSheet, storePhotos, storeSheet } from './files';
import { ImportFiles, ImportRows, Imports, KEPT_MS, type StoredImport } from './model';
import { plan } from './plan';
import { readSheet, type Sheet } from './read-sheet';

/** Older ones go, which bounds what one member's uploads can hold. */
const KEPT_PER_MEMBER = 5;

/** Loads an import, and refuses anyone but its owner. */
export async function findImport(ownerId: string, _id: string): Promise<StoredImport | null> {
  return objectId.safeParse(_id).success ? Imports.findOne({ _id, ownerId }).lean() : null;
}

export async function ownImport(ownerId: string, importId: string): Promise<StoredImport> {
  const stored = await findImport(ownerId, importId);
  if (!stored) throw new Refusal('NOT_FOUND', 'imports.errors.notFound');
  return stored;
}

/** The record goes last, so whatever a crash leaves behind is found again. */
export async function discardImport(importId: Types.ObjectId): Promise<void> {
  await ImportFiles.deleteMany({ importId });
  await ImportRows.deleteMany({ importId });
  await Imports.deleteOne({ _id: importId });
}

async function readAs(bytes: Buffer, { columns = {}, placeId }: ImportChoices): Promise<Sheet> {
  if (placeId && !findPlace(placeId)) throw invalidField('placeId', 'adverts.errors.placeUnknown');
  const sheet = await readSheet(bytes, columns);
  for (const [field, heading] of Object.entries(columns) as [Field, string][]) {
    if (!heading || field in sheet.layout.columnOf) continue;
    throw invalidField('columns', 'imports.errors.headingUnknown', {
      heading: truncate(heading, 60),
    });
  }
  return sheet;
}

export async function previewImport(
  memberId: string,
  { file, photos = [], ...choices }: ImportChoices & { file: SpooledFile; photos?: SpooledFile[] },
): Promise<StoredImport> {
  if (file.size > MAX_SHEET_BYTES)
    throw new Refusal('BODY_TOO_LARGE', 'imports.errors.sheetTooLarge');
  if (photos.reduce((sum, { size }) => sum + size, 0) > MAX_PHOTOS_BYTES) {
    throw new Refusal('BODY_TOO_LARGE', 'imports.errors.photosTooLarge');
  }
  const bytes = await buffer(file.stream());
  const sheet = await readAs(bytes, choices);

  const createdAt = new Date();
  const [_id, ownerId] = [orderedId(createdAt), new Types.ObjectId(memberId)];
  const settled = { ownerId, state: { $ne: 'running' } } as const;
  const older = await Imports.find(settled, { _id: 1 })
    .sort({ _id: -1 })
    .skip(KEPT_PER_MEMBER - 1)
    .lean();
  for (const one of older) await discardImport(one._id);
  try {
    await storeSheet({ ownerId, importId: _id }, bytes);
    for (const one of photos) await storePhotos({ ownerId, importId: _id }, one);
    const stored: StoredImport = {
      ...{ _id, ownerId, choices, createdAt },
      ...(await plan({ _id, ownerId, choices }, sheet)),
      state: 'preview',
      fileName: truncate(tidy(file.name), 100),
      expiresAt: new Date(Date.now() + KEPT_MS),
    };
    await Imports.collection.insertOne(stored, { ignoreUndefined: true });
    return stored;
  } catch (error) {
    await discardImport(_id);
    throw error;
  }
}

/** Reads the stored sheet again. Null if the import has moved on meanwhile. */
export async function replan(
  stored: StoredImport,
  choices: ImportChoices,
): Promise<StoredImport | null> {
  const { _id, state, planId } = stored;
  const planned = await plan({ ...stored, choices }, await readAs(await storedSheet(_id), choices));
  const update = { ...planned, choices, isOutdated: false };
  const { matchedCount } = await Imports.collection.updateOne(
    { _id, state, planId },
    { $set: update },
    { ignoreUndefined: true },
  );
  await ImportRows.deleteMany({ planId: matchedCount > 0 ? planId : planned.planId });
  return matchedCount > 0 ? { ...stored, ...update } : null;
}

export async function changeChoices(
  ownerId: string,
  importId: string,
  choices: ImportChoices,
): Promise<StoredImport> {
  const stored = await ownImport(ownerId, importId);
  const changed = stored.state === 'preview' && (await replan(stored, choices));
  if (!changed) throw new Refusal('CONFLICT', 'imports.errors.started');
  return changed;
}

export async function sweepImports(): Promise<void> {
  const expired = { expiresAt: { $lte: new Date() }, state: { $ne: 'running' } } as const;
  for (const { _id } of await Imports.find(expired, { _id: 1 }).lean()) await discardImport(_id);
}
