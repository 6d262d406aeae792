import { Types, type mongo } from 'mongoose';
import {
  markAnnounced,
  unannouncedAdverts,
  type Announcement,
} from '@/lib/adverts/server/announcements';
import { anchorsOfAdvert, matches } from '@/lib/search/server/matching';
import { blockedBy } from './blocked';
import { Alerts, BY_ANCHOR, Searches, type StoredAlert, type StoredSearch } from './model';
import { filtersOf, reanchorSearches } from './searches';
import { reanchorWanted, wantedFor } from './wanted';

const ADVERTS_PER_BATCH = 10;

/** Few enough that checking them keeps no request waiting. */
const SEARCHES_PER_READ = 100;

const DUPLICATE_KEY = 11000;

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
  const verdicts = new Map<string, boolean>();
  for await (const { userId, query } of candidates) {
    const id = userId.toString();
    if (searchers.has(id)) continue;
    const verdict = verdicts.get(query) ?? matches(filtersOf(query), advert);
    verdicts.set(query, verdict);
    if (verdict) searchers.add(id);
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

  const adverts = await unannouncedAdverts(ADVERTS_PER_BATCH);
  if (adverts.length === 0) return false;
  for (const advert of adverts) {
    const alerts = await alertsFor(advert);
    if (alerts.length === 0) continue;
    await Alerts.collection.insertMany(alerts, { ordered: false }).catch(ignoreDuplicates);
  }
  await markAnnounced(adverts.map(({ _id }) => _id));
  return true;
}
