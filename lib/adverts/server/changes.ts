import type { ClientSession } from 'mongoose';
import { afterCommit, inTransaction, isDatabaseAway } from '@/lib/platform/database';
import { defineHook } from '@/lib/platform/hook';
import { orderedId } from '@/lib/platform/ids';
import { log } from '@/lib/platform/log';
import { outdatePages, type PageSubject } from '@/lib/platform/signals/outdate-pages';
import { singleton } from '@/lib/platform/singleton';
import { QueuedChanges, type AdvertChange, type QueuedChange } from './change-model';
import type { StoredAdvert } from './model';

export type { AdvertChange } from './change-model';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60 * 60_000;

/** A change's place in the queue, whose id also says when it was made. */
export type Place = Pick<QueuedChange, '_id' | 'resumeAfter'>;

interface Reader {
  /** Stored with each change that waits for it, so a new name needs a migration. */
  name: string;
  wants: (change: AdvertChange) => boolean;
  /**
   * Shares the transaction that takes the change off the queue, so must write through `session`.
   * Work too big for one transaction returns where it got to, and is handed the change again.
   */
  handle: (change: AdvertChange, session: ClientSession, place: Place) => Promise<string | void>;
}

// Every process loads the list of features before it opens the database, and so knows them all.
const readers = singleton('advertReaders', () => new Map<string, Reader['wants']>());

/** For what cannot wait for the queue. A watcher that fails undoes the change. */
export const advertChanges = defineHook<AdvertChange[]>('adverts');

export function changeOf(
  kind: AdvertChange['kind'],
  { _id, ownerId, name, type, priceCents }: StoredAdvert,
): AdvertChange {
  return { kind, advertId: _id.toString(), ownerId: ownerId.toString(), name, type, priceCents };
}

/** Every write to an advert ends here, inside its transaction. */
export async function recordChanges(
  changes: AdvertChange[],
  session: ClientSession,
): Promise<void> {
  const subjects = changes.flatMap(({ advertId, ownerId }): PageSubject[] => [
    `advert:${advertId}`,
    `seller:${ownerId}`,
  ]);
  afterCommit(session, () => outdatePages('lists', ...subjects));
  const entries = changes.flatMap((change) =>
    [...readers]
      .filter(([, wants]) => wants(change))
      .map(([reader]) => ({ _id: orderedId(), reader, change, failures: 0 })),
  );
  if (entries.length > 0) await QueuedChanges.collection.insertMany(entries, { session });
  await advertChanges.run(changes, session);
}

async function postpone({ _id, reader, failures }: QueuedChange, error: unknown): Promise<void> {
  log.error({ err: error, reader, failures }, "An advert's change failed and will be tried again");
  const retryAt = new Date(Date.now() + Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS));
  await QueuedChanges.updateOne({ _id }, { retryAt, $inc: { failures: 1 } });
}

/**
 * Subscribes a feature to changes. Returns the step for its job, which handles the oldest one and
 * is false when none is due. Each takes effect once, and one that throws steps out of the line.
 */
export function followAdverts({ name, wants, handle }: Reader): () => Promise<boolean> {
  readers.set(name, wants);
  return async () => {
    const due = { reader: name, retryAt: { $not: { $gt: new Date() } } };
    const entry = await QueuedChanges.findOne(due).sort({ _id: 1 }).lean();
    if (!entry) return false;
    try {
      await inTransaction(async (session) => {
        const taken = await QueuedChanges.findByIdAndDelete(entry._id, { session }).lean();
        const resumeAfter = taken && (await handle(taken.change, session, taken));
        if (resumeAfter)
          await QueuedChanges.collection.insertOne({ ...taken, resumeAfter }, { session });
      });
    } catch (error) {
      if (isDatabaseAway(error)) throw error;
      await postpone(entry, error);
    }
    return true;
  };
}

/** The adverts with the latest changes that a reader has not come to yet. */
export async function advertsWaitingFor(reader: string, limit: number): Promise<string[]> {
  const entries = await QueuedChanges.find({ reader }).sort({ _id: -1 }).limit(limit).lean();
  return entries.map(({ change }) => change.advertId);
}

export async function eraseChangesOf(userId: string): Promise<void> {
  await QueuedChanges.deleteMany({ 'change.ownerId': userId });
  await QueuedChanges.updateMany(
    { 'change.dealtWithId': userId },
    { $unset: { 'change.dealtWithId': true } },
  );
}
