import { LRUCache } from 'lru-cache';
import { Types, type ClientSession } from 'mongoose';
import { enqueueChanges, mergeChanges, type AdvertChange } from '@/lib/adverts/server/changes';
import { findListable, type OwnedListable } from '@/lib/adverts/server/open-adverts';
import { withdraw } from '@/lib/notifications/server/commands';
import { notify, subjectOf } from '@/lib/notifications/server/notify';
import { holdersOf } from '@/lib/notifications/server/queries';
import { defineTask } from '@/lib/platform/tasks/task';
import { tellMembers } from '@/lib/platform/signals/tell-members';
import type { Filters } from '@/lib/search/filters';
import { anchorsOfAdvert, matcherOf } from '@/lib/search/server/matching';
import { paths } from '@/lib/shared/paths';
import { timeOf } from '@/lib/platform/ids';
import { BY_ANCHOR, Searches, type StoredSearch } from './model';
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

const alertsFor = (advertId: string) =>
  ({ subject: subjectOf({ advertId }), kind: 'alert' }) as const;

async function raiseAlerts(
  { id, advertId, before }: AdvertChange,
  session: ClientSession,
): Promise<void> {
  const audience = { askedBefore: id, budgetUnder: before?.priceCents ?? Infinity };
  const advert = await findListable(advertId);
  if (!advert || (before && !advert.available)) return;
  const members = await searchersOf(advert, audience);
  for (const { _id, ownerId, priceCents } of await wantedFor(advert)) {
    if (_id < audience.askedBefore && priceCents < audience.budgetUnder) members.add(ownerId);
  }
  if (members.size === 0) return;
  for (const userId of await holdersOf(alertsFor(advertId), session)) members.delete(userId);

  const { name, priceCents: asking, ownerId: actorId } = advert;
  const sentence = { key: 'alerts.notification', values: { name }, prices: { asking } } as const;
  const path = paths.advert(advert);
  // Dated by the change, since several processes may finish their tasks in another order.
  const at = timeOf(id);
  await notify([...members], { kind: 'alert', sentence, path, advertId, actorId, at }, session);
  tellMembers([...members], 'alerts', session);
}

/** Renews one batch of the anchors that another glossary made. False when there were none. */
export async function reanchor(): Promise<boolean> {
  return (await reanchorSearches()) || reanchorWanted();
}

export const announceAdverts = defineTask<AdvertChange>({
  kind: 'alerts',
  queue: 'adverts',
  merge: mergeChanges,
  async runInTransaction(change, session) {
    const { advertId, before, after } = change;
    if (!before || (after && after.priceCents < before.priceCents)) {
      // Old anchors would miss the advert.
      if (await reanchor()) return {};
      await raiseAlerts(change, session);
    }
    if (!before) return;
    // An alert counts only while its advert is open.
    tellMembers(await holdersOf(alertsFor(advertId), session), 'alerts', session);
    if (!after || after.sold || after.hidden) await withdraw(alertsFor(advertId), session);
  },
});

export function queueAlerts(changes: AdvertChange[], session: ClientSession): Promise<void> {
  return enqueueChanges(announceAdverts, changes, session);
}
