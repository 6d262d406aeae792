import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import mongoose, { type Types } from 'mongoose';
import { database } from '@/lib/platform/database';

const BUCKET = 'pictures';

const bucket = () => new mongoose.mongo.GridFSBucket(database(), { bucketName: BUCKET });
const files = () => database().collection(`${BUCKET}.files`);
const chunks = () => database().collection(`${BUCKET}.chunks`);

/** The driver makes GridFS's indexes only for an empty bucket, which a restored one is not. */
export const PictureFiles = {
  createCollection: (): Promise<unknown> => Promise.resolve(),
  createIndexes: (): Promise<unknown> =>
    Promise.all([
      files().createIndex({ filename: 1, uploadDate: 1 }),
      chunks().createIndex({ files_id: 1, n: 1 }, { unique: true }),
    ]),
};

export async function writeFile(id: Types.ObjectId, name: string, bytes: Buffer): Promise<void> {
  await pipeline(Readable.from(bytes), bucket().openUploadStreamWithId(id, name));
}

export async function readFile(id: Types.ObjectId): Promise<Buffer | undefined> {
  try {
    return await buffer(bucket().openDownloadStream(id));
  } catch (error) {
    if ((error as { code?: unknown }).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** Also takes the chunks of half-written files, and is harmless to repeat. */
export async function deleteFiles(ids: Types.ObjectId[]): Promise<void> {
  await files().deleteMany({ _id: { $in: ids } });
  await chunks().deleteMany({ files_id: { $in: ids } });
}
