import { Types, type ClientSession, type mongo } from 'mongoose';
import { database } from '@/lib/platform/database';
import { publicContentChanged } from '@/lib/platform/revision';
import type { AdvertType, Condition, Tag } from '@/lib/shared/vocabulary';
import { KEYS_VERSION, keysOfText } from '../text/keys';
import { EVERYTHING, withPairs } from '../text/pairs';
import { cellOf, type Position } from './area';
import { sidesOf, stateOf, tagBits, type Facet } from './facets';
import { INDEXES, Listings, type Listing } from './model';

const REBUILD_BATCH = 500;

/** What search needs to be told about an advert. */
export interface Listable {
  _id: string;
  name: string;
  priceCents: number;
  type: AdvertType;
  tags: Tag[];
  /** Neither sold nor reserved. */
  available: boolean;
  condition?: Condition;
  widthCm?: number;
  depthCm?: number;
  heightCm?: number;
  position?: Position;
}

/** The driver's collection: listings are built whole here, and casting them again is slow. */
export function listings(): mongo.Collection<Listing> {
  return database().collection(Listings.collection.name);
}

function keyFields(name: string): Pick<Listing, 'version' | 'keys' | 'leads'> {
  const keys = keysOfText(name);
  return {
    version: KEYS_VERSION,
    keys: [EVERYTHING, ...keys],
    leads: [EVERYTHING, ...withPairs(keys)],
  };
}

export function facetsOf(advert: Listable): Pick<Listing, Facet> {
  return {
    price: advert.priceCents,
    tags: tagBits(advert.tags),
    state: stateOf(advert.type, advert.available, advert.condition),
    height: advert.heightCm,
    ...sidesOf(advert.widthCm, advert.depthCm),
  };
}

function toListing(advert: Listable): Listing {
  const { name, position } = advert;
  return {
    _id: new Types.ObjectId(advert._id),
    name,
    ...keyFields(name),
    ...facetsOf(advert),
    cell: position && cellOf(position),
    latitude: position?.latitude,
    longitude: position?.longitude,
  };
}

/** Inserts or replaces. Pass the session that writes the adverts, so the two never disagree. */
export async function putListings(adverts: Listable[], session?: ClientSession): Promise<void> {
  if (adverts.length === 0) return;
  const writes = adverts.map(toListing).map(({ _id, ...replacement }) => ({
    replaceOne: { filter: { _id }, replacement, upsert: true },
  }));
  await listings().bulkWrite(writes, { session, ignoreUndefined: true });
}

/** The quick way in for adverts that are certainly new. */
export async function insertListings(adverts: Listable[], session?: ClientSession): Promise<void> {
  if (adverts.length === 0) return;
  await listings().insertMany(adverts.map(toListing), { session, ignoreUndefined: true });
}

export async function removeListings(ids: string[], session?: ClientSession): Promise<void> {
  const $in = ids.map((id) => new Types.ObjectId(id));
  await listings().deleteMany({ _id: { $in } }, { session });
}

/**
 * Runs a load of `count` adverts. When they outnumber those already there, the indexes are built
 * afterwards, which is quicker than keeping them up. Searches still answer meanwhile, slowly, and
 * if the process dies the next start builds them.
 */
export async function loadingListings(count: number, load: () => Promise<unknown>): Promise<void> {
  if (count < (await listings().estimatedDocumentCount())) {
    await load();
    return;
  }
  await listings().dropIndexes();
  try {
    await load();
  } finally {
    // A build uses one core, so the work is split between two.
    const { matches, version, ...others } = INDEXES;
    await Promise.all(
      [{ matches, version }, others].map((some: Record<string, Record<string, 1 | -1>>) =>
        listings().createIndexes(Object.entries(some).map(([name, key]) => ({ name, key }))),
      ),
    );
  }
}

/** Gives new keys to listings made under another glossary, a batch at a time. */
export async function rebuildStaleKeys(stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    const stale = await listings()
      .find({ version: { $ne: KEYS_VERSION } }, { projection: { name: 1 }, limit: REBUILD_BATCH })
      .toArray();
    if (stale.length === 0) return;
    // Matching on the name leaves alone an advert that was renamed since it was read.
    await listings().bulkWrite(
      stale.map(({ _id, name }) => ({
        updateOne: { filter: { _id, name }, update: { $set: keyFields(name) } },
      })),
    );
    await publicContentChanged();
  }
}
