import { LRUCache } from 'lru-cache';
import { Types, type mongo } from 'mongoose';
import {
  markAnnounced,
  unannouncedAdverts,
  type Announcement,
} from '@/lib/adverts/server/announcements';
import type { Filters } from '@/lib/search/filters';
import { anchorsOfAdvert, matcherOf } from '@/lib/search/server/matching';
import { blockedBy } from './blocked';
import { Alerts, BY_ANCHOR, Searches, type StoredAlert, type StoredSearch } from './model';
import { filtersOf, reanchorSearches } from './searches';
import { reanchorWanted, wantedFor } from './wanted';

const ADVERTS_PER_BATCH = 10;
/** A batch ends early after this long, so that the job can give way to requests. */
const BATCH_MS = 100;

/** Few enough that checking them keeps no request waiting. */
const SEARCHES_PER_READ = 500;

const DUPLICATE_KEY = 11000;

/** Broad searches are candidates for most adverts, and reading one costs more than checking it. */
const parsedQueries = new LRUCache<string, Filters>({ max: 20_000, memoMethod: filtersOf });

/** The members who had saved a search that lists the advert, before it was published. */
async function searchersOf(advert: Announcement): Promise<Set<string>> {
  const candidates = Searches.collection.find<Pick<StoredSearch, 'userId' | 'query'>>(
    {
      anchors: { $in: anchorsOfAdvert(advert) },
      priceMax: { $gte: advert.priceCents },
      priceMin: { $lte: advert.priceCents },
      _id: { $lt: new Types.ObjectId(advert._id) },
    },
    { projection: { _id: 0, userId: 1, query: 1 }, hint: BY_ANCHOR, batchSize: SEARCHES_PER_READ },
  );
  const searchers = new Set<string>();
  const matches = matcherOf(advert);
  for await (const { userId, query } of candidates) {
    const id = userId.toString();
    if (!searchers.has(id) && matches(parsedQueries.memo(query))) searchers.add(id);
  }
  return searchers;
}

function ignoreDuplicates(error: unknown): void {
  const { writeErrors = [], result } = error as Partial<mongo.MongoBulkWriteError>;
  const codes = [writeErrors].flat().map(({ code }) => code);
  const isHarmless = codes.length > 0 && codes.every((code) => code === DUPLICATE_KEY);
  if (!isHarmless || result?.getWriteConcernError()) throw error;
}

async function alertsFor(advert: Announcement): Promise<StoredAlert[]> {
  if (advert.hidden) return [];
  const members = await searchersOf(advert);
  for (const { _id, ownerId } of await wantedFor(advert)) {
    if (_id < advert._id) members.add(ownerId);
  }
  if (members.size === 0) return [];
  for (const id of [advert.ownerId, ...(await blockedBy(advert.ownerId))]) members.delete(id);

  const now = new Date();
  return [...members].map((userId) => ({
    userId: new Types.ObjectId(userId),
    advertId: new Types.ObjectId(advert._id),
    advertOwnerId: new Types.ObjectId(advert.ownerId),
    unseen: true,
    mailDueAt: now,
    createdAt: now,
  }));
}

/**
 * Makes the alerts for one batch of new adverts. False when there was nothing to do. An advert
 * leaves the queue only after its alerts are stored, and a unique index drops their repeats, so
 * a kill or a second process can neither lose nor double one.
 */
export async function announceAdverts(): Promise<boolean> {
  // Anchors from another glossary would miss adverts, so the queue waits for them.
  if ((await reanchorSearches()) || (await reanchorWanted())) return true;

  const deadline = performance.now() + BATCH_MS;
  const announced: string[] = [];
  for (const advert of await unannouncedAdverts(ADVERTS_PER_BATCH)) {
    const alerts = await alertsFor(advert);
    if (alerts.length > 0) {
      await Alerts.collection.insertMany(alerts, { ordered: false }).catch(ignoreDuplicates);
    }
    announced.push(advert._id);
    if (performance.now() > deadline) break;
  }
  if (announced.length > 0) await markAnnounced(announced);
  return announced.length > 0;
}
