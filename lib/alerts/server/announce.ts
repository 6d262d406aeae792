import { LRUCache } from 'lru-cache';
import { Types, type ClientSession } from 'mongoose';
import { followAdverts, type AdvertChange, type Place } from '@/lib/adverts/server/changes';
import { findListable, type OwnedListable } from '@/lib/adverts/server/open-adverts';
import { withdrawAlerts } from '@/lib/notifications/server/commands';
import { notify } from '@/lib/notifications/server/notify';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import { blockedBy } from '@/lib/safety/server/blocks';
import type { Filters } from '@/lib/search/filters';
import { anchorsOfAdvert, matcherOf } from '@/lib/search/server/matching';
import { paths } from '@/lib/shared/paths';
import { Alerts, BY_ANCHOR, Searches, type StoredAlert, type StoredSearch } from './model';
import { filtersOf, reanchorSearches } from './searches';
import { reanchorWanted, wantedFor } from './wanted-anchors';

/** Few enough that checking them keeps no request waiting. */
const SEARCHES_PER_READ = 500;

/** Broad searches are candidates for most adverts, and reading one costs more than checking it. */
const parsedQueries = new LRUCache<string, Filters>({ max: 20_000, memoMethod: filtersOf });

/** Whom an advert is new to: those who asked before `askedBefore`, with a budget under `budgetUnder`. */
interface Audience {
  askedBefore: string;
  budgetUnder: number;
}

/** Those of the audience who have a saved search that lists the advert. */
async function searchersOf(advert: OwnedListable, audience: Audience): Promise<Set<string>> {
  const candidates = Searches.collection.find<Pick<StoredSearch, 'userId' | 'query'>>(
    {
      anchors: { $in: anchorsOfAdvert(advert) },
      priceMax: { $gte: advert.priceCents, $lt: audience.budgetUnder },
      priceMin: { $lte: advert.priceCents },
      _id: { $lt: new Types.ObjectId(audience.askedBefore) },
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

/** The members who hold an alert for the advert. */
async function alertedTo(
  { advertId, ownerId }: AdvertChange,
  session: ClientSession,
): Promise<string[]> {
  const filter = { advertOwnerId: ownerId, advertId };
  return (await Alerts.distinct('userId', filter, { session })).map(String);
}

async function raiseAlerts(
  change: AdvertChange,
  { _id }: Place,
  session: ClientSession,
): Promise<void> {
  const audience = change.old
    ? { askedBefore: _id.toString(), budgetUnder: change.old.priceCents }
    : { askedBefore: change.advertId, budgetUnder: Infinity };
  const advert = await findListable(change.advertId);
  if (!advert || (change.old && !advert.available)) return;
  const members = await searchersOf(advert, audience);
  for (const { _id, ownerId, priceCents } of await wantedFor(advert)) {
    if (_id < audience.askedBefore && priceCents < audience.budgetUnder) members.add(ownerId);
  }
  if (members.size === 0) return;
  const leftOut = [...(await blockedBy(advert.ownerId)), ...(await alertedTo(change, session))];
  for (const id of [advert.ownerId, ...leftOut]) members.delete(id);

  const now = new Date();
  const alerts = [...members].map((userId): StoredAlert => ({
    userId: new Types.ObjectId(userId),
    advertId: new Types.ObjectId(advert._id),
    advertOwnerId: new Types.ObjectId(advert.ownerId),
    unseen: true,
    mailDueAt: now,
    createdAt: now,
  }));
  if (alerts.length > 0) await Alerts.collection.insertMany(alerts, { session });
  tellMembers([...members], 'alerts', session);
  const { _id: advertId, name, priceCents: price, ownerId: actorId } = advert;
  const sentence = { key: 'alerts.notification', values: { name }, prices: { price } } as const;
  const path = paths.advert(advert);
  await notify([...members], { kind: 'alert', sentence, path, advertId, actorId }, session);
}

const readChange = followAdverts({
  name: 'alerts',
  wants: ({ old, priceCents }) => !old || priceCents < old.priceCents,
  async handle(change, session, place) {
    if (change.kind === 'published' || change.old) return raiseAlerts(change, place, session);
    if (/sold|hidden|deleted/.test(change.kind)) await withdrawAlerts(change.advertId, session);
    // An alert counts only while its advert is open.
    tellMembers(await alertedTo(change, session), 'alerts', session);
  },
});

/** Takes one step towards the alerts for the adverts in the queue. False when there was none. */
export async function announceAdverts(): Promise<boolean> {
  // Anchors from another glossary would miss adverts, so the queue waits for them.
  return (await reanchorSearches()) || (await reanchorWanted()) || readChange();
}
