import { Types, type mongo } from 'mongoose';
import { database } from '@/lib/platform/database';
import type { Listable } from '@/lib/search/server/listings';
import { toListable } from './listing';
import { Adverts, type StoredAdvert } from './model';

// What alerts need from adverts: the queue of new ones, and Wanted adverts by what they ask for.

/**
 * A Wanted advert's anchors are kept on it, so they end with it. They are left out of the schema
 * on purpose: a revision replaces the document, drops them, and so queues it to be anchored again.
 */
type Anchored = StoredAdvert & { anchors?: string[]; anchorsVersion?: string };

export type Announcement = Listable & { ownerId: string; hidden: boolean };

export interface Wanted {
  _id: string;
  ownerId: string;
  name: string;
  priceCents: number;
}

const OPEN = { hidden: false, sold: false, reserved: false } as const;
const OPEN_WANTED = { type: 'buy', ...OPEN } as const;
const BY_ANCHOR = { anchors: 1, _id: -1, priceCents: 1 } as const;
const BY_VERSION = { anchorsVersion: 1, _id: -1 } as const;

/** MongoDB merges up to 200 runs of an index in order; with more it would sort everything. */
const ANCHORS_PER_QUERY = 150;

function adverts(): mongo.Collection<Anchored> {
  return database().collection(Adverts.collection.name);
}

/** Listed among a feature's models, so that these indexes are built at start. */
export const wantedIndexes = {
  createCollection: (): Promise<unknown> => Adverts.createCollection(),
  createIndexes: (): Promise<unknown> =>
    adverts().createIndexes(
      [BY_ANCHOR, BY_VERSION].map((key) => ({ key, partialFilterExpression: OPEN_WANTED })),
    ),
};

/** Oldest first. They stay in the queue until `markAnnounced`. */
export async function unannouncedAdverts(limit: number): Promise<Announcement[]> {
  const found = await Adverts.find({ unannounced: true }).sort({ _id: 1 }).limit(limit).lean();
  return found.map((stored) => ({
    ...toListable(stored),
    ownerId: stored.ownerId.toString(),
    hidden: stored.hidden,
  }));
}

export async function markAnnounced(ids: string[]): Promise<void> {
  await Adverts.updateMany({ _id: { $in: ids } }, { $unset: { unannounced: true } });
}

export async function lastPublishedAt(): Promise<Date | undefined> {
  return (await Adverts.findOne({}, { createdAt: 1 }).sort({ _id: -1 }).lean())?.createdAt;
}

/** Those of `ids` that are neither gone, hidden, sold nor reserved. */
export async function openAmong(ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const found = await Adverts.find({ _id: { $in: ids }, ...OPEN }, { _id: 1 }).lean();
  return new Set(found.map(({ _id }) => _id.toString()));
}

async function findWanted(
  filter: mongo.Filter<Anchored>,
  options: mongo.FindOptions,
): Promise<Wanted[]> {
  const projection = { ownerId: 1, name: 1, priceCents: 1 };
  const found = await adverts()
    .find({ ...filter, ...OPEN_WANTED }, { ...options, projection })
    .toArray();
  return found.map(({ _id, ownerId, name, priceCents }) => ({
    _id: _id.toString(),
    ownerId: ownerId.toString(),
    name,
    priceCents,
  }));
}

/** Open Wanted adverts that were published, imported or revised since they were last anchored. */
export function unanchoredWanted(limit: number): Promise<Wanted[]> {
  const isMissing: mongo.Document = { anchorsVersion: null };
  return findWanted(isMissing, { sort: BY_VERSION, hint: BY_VERSION, limit });
}

export function wantedOfOtherVersions(version: string, limit: number): Promise<Wanted[]> {
  const $or = [{ anchorsVersion: { $lt: version } }, { anchorsVersion: { $gt: version } }];
  return findWanted({ $or }, { hint: BY_VERSION, limit });
}

export async function anchorWanted(
  wanted: (Wanted & { anchors: string[] })[],
  anchorsVersion: string,
): Promise<void> {
  if (wanted.length === 0) return;
  // Matching on the name leaves alone an advert that was renamed since it was read.
  await adverts().bulkWrite(
    wanted.map(({ _id, name, anchors }) => ({
      updateOne: {
        filter: { _id: new Types.ObjectId(_id), name },
        update: { $set: { anchors, anchorsVersion } },
      },
    })),
    { ordered: false },
  );
}

/** Open Wanted adverts with one of `anchors` that would pay the price. `limit` keeps the newest. */
export async function wantedByAnchors(
  anchors: string[],
  priceCents: number,
  limit?: number,
): Promise<Wanted[]> {
  const queries: Promise<Wanted[]>[] = [];
  for (let at = 0; at < anchors.length; at += ANCHORS_PER_QUERY) {
    const $in = anchors.slice(at, at + ANCHORS_PER_QUERY);
    const filter = { anchors: { $in }, priceCents: { $gte: priceCents } };
    queries.push(findWanted(filter, { sort: { _id: -1 }, hint: BY_ANCHOR, limit }));
  }
  return (await Promise.all(queries)).flat();
}
