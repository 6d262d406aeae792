import { Types, type ClientSession, type mongo } from 'mongoose';
import type { AdvertChange } from '@/lib/adverts/server/changes';
import { everyOpenWanted, openWantedAmong, type Wanted } from '@/lib/adverts/server/open-adverts';
import type { Listable } from '@/lib/search/server/listings';
import { anchorsOfAdvert, anchorsOfSearch, matcherOf } from '@/lib/search/server/matching';
import { KEYS_VERSION } from '@/lib/search/text/keys';
import { NEWEST_BY_ANCHOR, WantedAnchors, type StoredAnchors } from './model';
import { searchesOfWanted, WANTED_READING } from './wanted';

const BATCH = 500;
/** MongoDB merges up to 200 runs of an index in order; with more it would sort everything. */
const ANCHORS_PER_QUERY = 150;

function anchorsOf(wanted: Omit<Wanted, '_id' | 'ownerId'>): Partial<StoredAnchors> {
  const anchors = searchesOfWanted(wanted).flatMap((search) =>
    anchorsOfSearch(search, WANTED_READING),
  );
  return { anchors, version: KEYS_VERSION };
}

async function anchor(batch: Wanted[], session?: ClientSession): Promise<void> {
  const writes = batch.map(({ _id, ownerId, ...asked }): mongo.AnyBulkWriteOperation => {
    const replacement = { ownerId: new Types.ObjectId(ownerId), ...asked, ...anchorsOf(asked) };
    return { replaceOne: { filter: { _id: new Types.ObjectId(_id) }, replacement, upsert: true } };
  });
  await WantedAnchors.collection.bulkWrite(writes, { session, ordered: false });
}

/** Keeps anchors for exactly the Wanted adverts that are open. */
export async function anchorChangedWanted(
  changes: AdvertChange[],
  session: ClientSession,
): Promise<void> {
  const ids = changes
    .filter(({ before, after }) => before?.type === 'buy' || after?.type === 'buy')
    .map(({ advertId }) => advertId);
  if (ids.length === 0) return;
  await WantedAnchors.deleteMany({ _id: { $in: ids } }, { session });
  const open = await openWantedAmong(ids, session);
  if (open.length > 0) await anchor(open, session);
}

/** For adverts that were loaded in bulk, of which no subscriber hears. */
export async function anchorEveryWanted(): Promise<void> {
  for await (const batch of everyOpenWanted(BATCH)) await anchor(batch);
}

/** Renews one batch of anchors made under another glossary. False when there were none. */
export async function reanchorWanted(): Promise<boolean> {
  const stale = await WantedAnchors.find({ version: { $ne: KEYS_VERSION } })
    .limit(BATCH)
    .lean();
  if (stale.length === 0) return false;
  // Matching on the version leaves alone an advert that was edited since it was read.
  await WantedAnchors.collection.bulkWrite(
    stale.map(({ _id, version, ...asked }) => ({
      updateOne: { filter: { _id, version }, update: { $set: anchorsOf(asked) } },
    })),
  );
  return true;
}

async function candidatesFor(thing: Listable, limit = 0): Promise<string[]> {
  const ids: string[] = [];
  const anchors = anchorsOfAdvert(thing);
  for (let at = 0; at < anchors.length; at += ANCHORS_PER_QUERY) {
    const $in = anchors.slice(at, at + ANCHORS_PER_QUERY);
    const found = await WantedAnchors.find(
      { anchors: { $in }, priceCents: { $gte: thing.priceCents } },
      { _id: 1 },
      { sort: { _id: -1 }, hint: NEWEST_BY_ANCHOR, limit },
    ).lean();
    for (const { _id } of found) ids.push(_id.toString());
  }
  return ids;
}

/** The open Wanted adverts that a thing fits, newest first, among `limit` candidates if given. */
export async function wantedFor(thing: Listable, limit?: number): Promise<Wanted[]> {
  if (thing.type !== 'sell' || !thing.available) return [];
  const matches = matcherOf(thing, WANTED_READING);
  const verdicts = new Map<string, boolean>();
  const fits = (wanted: Wanted): boolean => {
    if (wanted.priceCents < thing.priceCents) return false;
    const verdict = verdicts.get(wanted.name) ?? searchesOfWanted(wanted).some(matches);
    verdicts.set(wanted.name, verdict);
    return verdict;
  };
  const candidates = await openWantedAmong(await candidatesFor(thing, limit));
  return candidates.filter(fits).sort((one, other) => (one._id < other._id ? 1 : -1));
}
