import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import iconv from 'iconv-lite';
import type { mongo, Types } from 'mongoose';
import { fromRandomAccessReaderPromise, RandomAccessReader, type Entry } from 'yauzl';
import { MAX_PHOTO_BYTES } from '@/lib/photos/photo';
import { inspect } from '@/lib/photos/server/inspect';
import { isDatabaseAway } from '@/lib/platform/database';
import type { SpooledFile } from '@/lib/platform/spooled-file';
import { invalidField, isRefusal } from '@/lib/shared/errors';
import { fileNameOf, pathOf, type Upload } from '../plan/uploads';
import { MAX_PHOTOS_BYTES, MAX_ROWS } from '../terms';
import { ImportFiles, type StoredFile } from './model';

/** A document holds 16 MiB at most. */
const PART_BYTES = 8 * 2 ** 20;
/** Photos hardly shrink in an archive, so one that unpacks to more than this holds something else. */
const MAX_UNPACKED_BYTES = 2 * MAX_PHOTOS_BYTES;
const MAX_PATH_LENGTH = 300;
const PHOTO_NAME = /^[^.].*\.(jpe?g|png|webp|gif|avif|hei[cf])$/;
/** The extra field in which an archiver repeats a name in Unicode. */
const UNICODE_PATH = 0x7075;

type Owners = Pick<StoredFile, 'ownerId' | 'importId'>;

function store(owners: Owners, file: Partial<StoredFile>): Promise<unknown> {
  return ImportFiles.collection.insertOne({ ...owners, ...file, createdAt: new Date() });
}

export async function storeSheet(owners: Owners, bytes: Buffer): Promise<void> {
  for (let at = 0; at < bytes.length; at += PART_BYTES) {
    await store(owners, {
      hash: String(at / PART_BYTES),
      bytes: bytes.subarray(at, at + PART_BYTES),
    });
  }
}

async function bytesOf(filter: mongo.Document): Promise<Buffer[]> {
  const files = await ImportFiles.collection
    .find(filter, { sort: 'hash', promoteBuffers: true })
    .toArray();
  return files.map(({ bytes }) => bytes as Buffer);
}

export async function storedSheet(importId: Types.ObjectId): Promise<Buffer> {
  return Buffer.concat(await bytesOf({ importId, name: null }));
}

export async function storedPhoto(
  importId: Types.ObjectId,
  { path, hash }: Upload,
): Promise<Buffer | undefined> {
  return (await bytesOf({ importId, name: path, hash }))[0];
}

export async function uploadsOf(importId: Types.ObjectId): Promise<Upload[]> {
  const files = await ImportFiles.find(
    { importId },
    { _id: 0, name: 1, hash: 1, problem: 1 },
  ).lean();
  return files.flatMap(({ name, hash, problem }) => (name ? { path: name, hash, problem } : []));
}

async function storeOne(
  owners: Owners,
  name: string,
  size: number,
  read: () => Promise<Buffer>,
): Promise<unknown> {
  if (size > MAX_PHOTO_BYTES)
    return store(owners, { name, problem: 'common.errors.imageTooLarge' });
  const bytes = await read();
  try {
    await inspect(bytes);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return store(owners, { name, problem: error.key });
  }
  return store(owners, {
    name,
    bytes,
    hash: createHash('sha256').update(bytes).digest('base64url'),
  });
}

class SpooledZip extends RandomAccessReader {
  constructor(private readonly file: SpooledFile) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return this.file.stream(start, end);
  }
}

/** macOS and `zip` write names in UTF-8 without saying so, and Windows in its own code page. */
function nameOf({ fileName, fileNameRaw, extraFields }: Entry): string {
  if (extraFields.some(({ id }) => id === UNICODE_PATH)) return fileName;
  return iconv.decode(fileNameRaw, isUtf8(fileNameRaw) ? 'utf8' : 'cp850');
}

/** yauzl fails at the first byte past the size that an entry claims, so the claims bound the work. */
async function storeZip(owners: Owners, file: SpooledFile): Promise<void> {
  const zip = await fromRandomAccessReaderPromise(new SpooledZip(file), file.size, {
    autoClose: false,
  });
  if (zip.entryCount > MAX_ROWS) throw invalidField('photos', 'imports.errors.zipTooLarge');
  const entries = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_UNPACKED_BYTES) {
    throw invalidField('photos', 'imports.errors.zipTooLarge');
  }
  for (const entry of entries) {
    const name = pathOf(nameOf(entry)).slice(-MAX_PATH_LENGTH);
    const read = async (): Promise<Buffer> => buffer(await zip.openReadStreamPromise(entry));
    if (PHOTO_NAME.test(fileNameOf(name)))
      await storeOne(owners, name, entry.uncompressedSize, read);
  }
}

/** Keeps the photos in a zip, or a file that is one, until the import is applied. */
export async function storePhotos(owners: Owners, file: SpooledFile): Promise<void> {
  const isZip = /\.zip$/i.test(file.name) || (await buffer(file.stream(0, 2))).toString() === 'PK';
  if (!isZip)
    return void (await storeOne(owners, pathOf(file.name), file.size, () => buffer(file.stream())));
  await storeZip(owners, file).catch((error: unknown) => {
    if (isRefusal(error) || isDatabaseAway(error)) throw error;
    throw invalidField('photos', 'imports.errors.zipUnreadable');
  });
}
