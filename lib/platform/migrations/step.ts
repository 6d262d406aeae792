import type { mongo } from 'mongoose';

/**
 * One step of a migration. It uses the driver, since models describe only the latest format. It must
 * be repeatable, even after later steps: a migration that was killed starts again from its first.
 */
export interface Step {
  description: string;
  run: (db: mongo.Db, report: (line: string) => void) => Promise<unknown>;
}

const BATCH = 20_000;
const NO_SUCH_COLLECTION_OR_INDEX: unknown[] = [26, 27];

/** Calls `convert` with a filter for each range of ids in turn, and reports the progress. */
export async function inBatches(
  collection: mongo.Collection,
  report: (line: string) => void,
  convert: (batch: mongo.Document) => Promise<unknown>,
): Promise<void> {
  const total = await collection.estimatedDocumentCount();
  for (let done = BATCH, from = {}; ; done += BATCH) {
    const onward = done > BATCH ? { _id: from } : {};
    const next = await collection.findOne(onward, {
      sort: '_id',
      skip: BATCH,
      projection: ['_id'],
    });
    if (!next) return void (await convert(onward));
    await convert({ _id: { ...from, $lt: next._id } });
    from = { $gte: next._id };
    report(`  ${done.toLocaleString('en')} of ${total.toLocaleString('en')}`);
  }
}

export async function dropIndexes(collection: mongo.Collection, names: string[]): Promise<void> {
  for (const name of names) {
    await collection.dropIndex(name).catch((error: { code?: unknown }) => {
      if (!NO_SUCH_COLLECTION_OR_INDEX.includes(error.code)) throw error as Error;
    });
  }
}
