import type { QueryFilter } from 'mongoose';
import { lastIdAt } from '@/lib/platform/ids';
import { toQuery, type Filters } from '@/lib/search/filters';
import { findAmong, pageAmong, type Entry, type ShortList } from '@/lib/search/server/among';
import { kilometresBetween, placeOf } from '@/lib/search/server/area';
import { findAdvertIds, type FindOptions } from '@/lib/search/server/find';
import type { FoundAdverts } from '@/lib/search/server/interpret';
import { deliversTo } from '@/lib/search/server/reach';
import { satisfiesAll, type Clause } from '@/lib/search/text/clauses';
import { keysOfSentence } from '@/lib/search/text/keys';
import { compare, pageOf, sliceFor } from '@/lib/shared/cursor';
import { Refusal } from '@/lib/shared/errors';
import { momentOf, pagesOf, type Paged, type Paging } from '@/lib/shared/paging';
import type { Advert } from '../schema';
import { positionOf, toListable } from './listing';
import { Adverts, LISTED, PUBLIC, type StoredAdvert } from './model';
import { filterOf, type Selection } from './own';
import { toAdvert, toOwnAdvert, withOwners } from './present';

export interface SearchResults extends Paged<Advert> {
  correctedName?: string;
  ignoredWords?: string[];
}

/** A page of a short list, and words to search it by. */
export interface ShortListQuery extends Paging {
  q?: string;
}

export function advertNotFound(): Refusal {
  return new Refusal('NOT_FOUND', 'adverts.errors.notFound');
}

export function advertNotYours(): Refusal {
  return new Refusal('FORBIDDEN', 'adverts.errors.notYours');
}

async function findMatching(
  ids: string[],
  filter: QueryFilter<StoredAdvert>,
  present: typeof toAdvert,
): Promise<Advert[]> {
  if (ids.length === 0) return [];
  const stored = await Adverts.find({ _id: { $in: ids }, ...filter })
    .hint({ _id: 1 })
    .lean();
  const byId = new Map((await withOwners(stored, present)).map((advert) => [advert._id, advert]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** In the order given, leaving out those that are gone, hidden or pending. */
export function findAdverts(ids: string[]): Promise<Advert[]> {
  return findMatching(ids, PUBLIC, toAdvert);
}

/**
 * For those who already know the adverts, as from a chat or a deal. One that is pending after an
 * edit is among them, with its last public name and no description or photos.
 */
export function findKnownAdverts(ids: string[]): Promise<Advert[]> {
  const known = { $or: [PUBLIC, { hidden: false, lastPublic: { $exists: true } }] };
  return findMatching(ids, known, (stored, owner) => {
    const withheld = stored.lastPublic && {
      name: stored.lastPublic.name,
      description: '',
      photos: [],
    };
    return toAdvert({ ...stored, ...withheld }, owner);
  });
}

/** A public advert, or a pending one of the reader's. */
export async function findAdvert(id: string, readerId?: string): Promise<Advert | null> {
  if (!/^[0-9a-f]{24}$/i.test(id)) return null;
  const readable = readerId ? { $or: [PUBLIC, { hidden: false, ownerId: readerId }] } : PUBLIC;
  const [advert] = await findMatching([id.toLowerCase()], readable, (stored, owner) =>
    (stored.ownerId.equals(readerId) ? toOwnAdvert : toAdvert)(stored, owner),
  );
  return advert ?? null;
}

export async function requireAdvert(id: string, readerId?: string): Promise<Advert> {
  const advert = await findAdvert(id, readerId);
  if (!advert) throw advertNotFound();
  return advert;
}

/** Those of `ids` that a list may hold, in the order given. */
export async function keepVisible(ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const found = await Adverts.find({ _id: { $in: ids }, ...LISTED }, { _id: 1 }).lean();
  const visible = new Set(found.map(({ _id }) => _id.toString()));
  return ids.filter((id) => visible.has(id));
}

function matchedIn({ _id, name }: Advert, sought: Clause[], byName: string[]): Advert['matchedIn'] {
  return byName.includes(_id) || satisfiesAll(keysOfSentence(name), sought)
    ? 'name'
    : 'description';
}

/** The adverts that a search found, each saying where it matched. */
async function resultsOf(
  found: FoundAdverts,
  present = toAdvert,
  filter: QueryFilter<StoredAdvert> = PUBLIC,
): Promise<SearchResults> {
  const { ids, byName = [], count, sought, ...notes } = found;
  const adverts = await findMatching(ids, filter, present);
  const results = adverts.map((one) =>
    sought ? { ...one, matchedIn: matchedIn(one, sought, byName) } : one,
  );
  return { results, ...notes };
}

/** An advert's entry in a list that goes by `rank`, and then newest first. */
export function entryOf(advertId: string, rank = 0): Entry {
  return { advertId, group: 0, rank, id: advertId };
}

/** By its date, which for one that waited for a moderator is later than its id's. */
export function datedEntryOf({ _id, createdAt }: Advert): Entry {
  return entryOf(_id, -Date.parse(createdAt));
}

/** One page of a list that is kept as advert ids. */
export async function pageOfAdverts(
  { entries, order }: ShortList,
  { q, ...paging }: ShortListQuery,
): Promise<SearchResults> {
  const asOf = momentOf(paging);
  const lastId = paging.asOf && lastIdAt(asOf).toString();
  const published = entries.filter(({ advertId }) => !lastId || advertId <= lastId);
  const list = { entries: published.sort((one, other) => compare(one, other, order)), order };
  const found = q ? await findAmong(list, { q, ...paging }) : pageAmong(list, paging);
  return { ...(await resultsOf(found)), asOf };
}

type SearchOptions = FindOptions & { ownerId?: string };

/** A search's results, with the count that the page shows and the API does not. */
export async function searchWithCount(
  filters: Filters,
  paging: Paging,
  { ownerId, ...options }: SearchOptions = {},
): Promise<SearchResults & Pick<FoundAdverts, 'count' | 'sought'>> {
  const asOf = momentOf(paging);
  const among = ownerId ? await Adverts.distinct('_id', { ownerId, hidden: false }) : undefined;
  const found = await findAdvertIds(filters, paging, { ...options, among });
  const centre = placeOf(filters);
  const list = await resultsOf(found, (stored, owner) => {
    const position = centre && positionOf(stored);
    const advert = toAdvert(stored, owner);
    const deliveryKm = centre?.kind === 'town' && advert.delivery?.radiusKm;
    return {
      ...advert,
      distanceKm: position && kilometresBetween(centre, position),
      ...(deliveryKm && { deliversThere: deliversTo({ position, deliveryKm }, centre) }),
    };
  });
  return { ...list, asOf, count: found.count, sought: found.sought };
}

export async function searchAdverts(
  filters: Filters,
  paging: Paging,
  options?: SearchOptions,
): Promise<SearchResults> {
  const { count, sought, ...list } = await searchWithCount(filters, paging, options);
  return list;
}

/** Searches one member's adverts, which may include paused and pending ones. */
async function findOwned(
  filter: QueryFilter<StoredAdvert>,
  query: Paging & { q: string },
): Promise<FoundAdverts> {
  const [all, unlisted] = await Promise.all([
    Adverts.find(filter, { _id: 1 }).sort({ _id: -1 }).lean(),
    Adverts.find({ $and: [filter, { $nor: [LISTED] }] }).lean(),
  ]);
  return findAmong(
    { entries: all.map(({ _id }) => entryOf(_id.toString())) },
    query,
    unlisted.map(toListable),
  );
}

async function listOf(
  ownerId: string,
  { q, ...paging }: ShortListQuery,
  own?: Selection,
): Promise<SearchResults> {
  const asOf = momentOf(paging);
  const published = paging.asOf ? { _id: { $lte: lastIdAt(asOf) } } : {};
  const filter = { ownerId, ...(own ? { hidden: false, ...filterOf(own) } : LISTED), ...published };
  const present = own ? toOwnAdvert : toAdvert;
  if (q)
    return {
      ...(await resultsOf(await findOwned(filter, { q, ...paging }), present, filter)),
      asOf,
    };
  const { offset, limit, after } = sliceFor(paging, 'newest');
  const rest = after ? { $and: [filter, { _id: { $lt: after.id } }] } : filter;
  const [stored, count] = await Promise.all([
    Adverts.find(rest).sort({ _id: -1 }).skip(offset).limit(limit).lean(),
    Adverts.countDocuments(filter),
  ]);
  const read = stored.map((advert) => ({ advert, ...entryOf(advert._id.toString()) }));
  const { items, ...page } = pageOf(read, pagesOf(count, paging), paging, 'newest');
  const shown = items.map(({ advert }) => advert);
  return { results: await withOwners(shown, present), ...page, asOf };
}

/** A member's adverts as others see them. */
export function listAdvertsOf(
  ownerId: string,
  paging: Paging,
  filters?: Filters,
): Promise<SearchResults> {
  const isNarrowed = filters && toQuery(filters).size > 0;
  return isNarrowed ? searchAdverts(filters, paging, { ownerId }) : listOf(ownerId, paging);
}

/** A member's adverts as they see them, paused and pending ones included. */
export function listOwnAdverts(
  ownerId: string,
  paging: ShortListQuery,
  selection: Selection = {},
): Promise<SearchResults> {
  return listOf(ownerId, paging, selection);
}

/** Includes hidden adverts. */
export async function advertIdsOf(ownerId: string): Promise<string[]> {
  return (await Adverts.distinct('_id', { ownerId })).map(String);
}
