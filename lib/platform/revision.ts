import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { Schema } from 'mongoose';
import { database, defineModel } from './database';
import { singleton } from './singleton';

/** What a write can change, and what something kept in memory can depend on. */
export type Subject =
  /** Any list of adverts. */
  | 'lists'
  /** Which kinds and places have enough adverts for a page of their own. */
  | 'shelves'
  | `advert:${string}`
  /** A member's own list. */
  | `seller:${string}`
  /** A member's rating, reviews and completed deals. */
  | `standing:${string}`
  /** One login, or all of a member's. */
  | `logins:${string}`;

interface Revision {
  _id: string;
  value: number;
  /** What each of the latest steps changed. */
  steps?: { value: number; slots: number[] }[];
}

const PUBLIC = { _id: 'public' };
const READ_TIMEOUT_MS = 3000;
// A little more than the time between two polls.
const LEASE_MS = 350;
const STEPS_KEPT = 64;
// Every write stores all the kept steps again, so each must be small.
const MOST_SUBJECTS = 50;
// Subjects are hashed into slots, which take fixed memory and name nobody. Sharing one costs a miss.
const SLOTS = 2 ** 18;
const EVERYTHING = SLOTS;

/** A counter that rises with each change that caches must hear of, in every process. */
export const Revisions = defineModel(
  'revisions',
  new Schema<Revision>({ _id: String, value: Number, steps: Schema.Types.Mixed }),
);

const known = singleton('revision', () => ({
  value: 0,
  changes: 0,
  changedAt: new Uint32Array(SLOTS + 1),
  polledAt: -Infinity,
}));

const slotOf = (subject: Subject): number => crc32(subject) % SLOTS;

function outdate(slots: number[]): void {
  known.changes++;
  for (const slot of slots) known.changedAt[slot] = known.changes;
}

/**
 * Outdates what depends on `subjects`, or everything when none is named. Call it after the write
 * and before answering, so the very next request sees it.
 */
export async function publicContentChanged(...subjects: Subject[]): Promise<void> {
  const isNarrow = subjects.length > 0 && subjects.length <= MOST_SUBJECTS;
  const slots = isNarrow ? subjects.map(slotOf) : [EVERYTHING];
  const next = { $add: [{ $ifNull: ['$value', 0] }, 1] };
  const steps = { $concatArrays: [{ $ifNull: ['$steps', []] }, [{ value: next, slots }]] };
  try {
    const { value } = await Revisions.findOneAndUpdate(
      PUBLIC,
      [{ $set: { value: next, steps: { $slice: [steps, -STEPS_KEPT] } } }],
      { upsert: true, returnDocument: 'after', updatePipeline: true, projection: { value: 1 } },
    )
      .lean()
      .orFail();
    // After a gap, the next poll has other processes' steps to read.
    if (value === known.value + 1) known.value = value;
  } finally {
    outdate(slots);
  }
}

/** Rises with each change that this process hears of. Note it before reading what will be kept. */
export function changesHeardOf(): number {
  return known.changes;
}

/** A quick test of whether `subjects` are still as they were when `changesHeardOf` gave `since`. */
export function freshnessOf(subjects: Iterable<Subject>, since: number): () => boolean {
  const slots = [EVERYTHING, ...Array.from(subjects, slotOf)];
  return () => slots.every((slot) => (known.changedAt[slot] ?? 0) <= since);
}

/** Whether this process has polled so lately that nothing it keeps can have been revoked. */
export function holdsLease(): boolean {
  return performance.now() - known.polledAt < LEASE_MS;
}

/** Outdates `subject`, and waits until every process has either heard of it or lost its lease. */
export async function revoke(subject: Subject): Promise<void> {
  await publicContentChanged(subject);
  await sleep(LEASE_MS);
}

/** Hears of the changes that other processes have made. */
export async function pollRevision(): Promise<void> {
  const began = performance.now();
  const before = known.value;
  const unheard = { $filter: { input: '$steps', cond: { $gt: ['$$this.value', before] } } };
  const stored = await database()
    .collection<Revision>(Revisions.collection.name)
    .findOne(PUBLIC, { projection: { value: 1, steps: unheard }, timeoutMS: READ_TIMEOUT_MS });
  const value = stored?.value ?? 0;
  // Anything below `before` is a change too: a failover or a restore has turned the counter back.
  if (value < before || value > known.value) {
    const steps = stored?.steps?.filter((step) => step.value > known.value) ?? [];
    const isWhole = steps.length === value - known.value;
    outdate(isWhole ? steps.flatMap(({ slots }) => slots) : [EVERYTHING]);
    known.value = value;
  }
  known.polledAt = began;
}
