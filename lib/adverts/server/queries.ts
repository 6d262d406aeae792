import { lastIdAt } from '@/lib/platform/ids';
import type { Filters } from '@/lib/search/filters';
import { findAdvertIds } from '@/lib/search/server/find';
import { Refusal } from '@/lib/shared/errors';
import { momentOf, offsetOf, pagesOf, type Paged, type Paging } from '@/lib/shared/paging';
import type { Advert } from '../schema';
import { Adverts, LISTED } from './model';
import { toOwnAdvert, withOwners } from './present';

export interface SearchResults extends Paged<Advert> {
  correctedName?: string;
}

export function advertNotFound(): Refusal {
  return new Refusal('NOT_FOUND', 'adverts.errors.notFound');
}

/** In the order given, leaving out those that are gone or hidden. */
export async function findAdverts(ids: string[]): Promise<Advert[]> {
  if (ids.length === 0) return [];
  const stored = await Adverts.find({ _id: { $in: ids }, hidden: false })
    .hint({ _id: 1 })
    .lean();
  const byId = new Map((await withOwners(stored)).map((advert) => [advert._id, advert]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

export async function findAdvert(id: string): Promise<Advert | null> {
  if (!/^[0-9a-f]{24}$/i.test(id)) return null;
  return (await findAdverts([id.toLowerCase()]))[0] ?? null;
}

export async function requireAdvert(id: string): Promise<Advert> {
  const advert = await findAdvert(id);
  if (!advert) throw advertNotFound();
  return advert;
}

/** An advert as this reader may see it. */
export async function requireAdvertFor(readerId: string | undefined, id: string): Promise<Advert> {
  const stored = await Adverts.findOne({ _id: id, hidden: false }).lean();
  const isOwn = !!readerId && stored?.ownerId.equals(readerId);
  const [advert] = await withOwners(stored ? [stored] : [], isOwn ? toOwnAdvert : undefined);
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

/** One page of a list that is kept as advert ids. */
export async function pageOfAdverts(ids: string[], paging: Paging): Promise<Paged<Advert>> {
  const offset = offsetOf(paging);
  const results = await findAdverts(ids.slice(offset, offset + paging.limit));
  return { results, ...pagesOf(ids.length, paging) };
}

export async function searchAdverts(filters: Filters, paging: Paging): Promise<SearchResults> {
  const asOf = momentOf(paging);
  const { ids, ...rest } = await findAdvertIds(filters, paging);
  return { results: await findAdverts(ids), ...rest, asOf };
}

async function listOf(ownerId: string, paging: Paging, isOwn: boolean): Promise<Paged<Advert>> {
  const asOf = momentOf(paging);
  const published = paging.asOf ? { _id: { $lte: lastIdAt(asOf) } } : {};
  const filter = { ownerId, ...(isOwn ? { hidden: false } : LISTED), ...published };
  const [stored, count] = await Promise.all([
    Adverts.find(filter).sort({ _id: -1 }).skip(offsetOf(paging)).limit(paging.limit).lean(),
    Adverts.countDocuments(filter),
  ]);
  return {
    results: await withOwners(stored, isOwn ? toOwnAdvert : undefined),
    ...pagesOf(count, paging),
    asOf,
  };
}

/** A member's adverts as others see them. */
export function listAdvertsOf(ownerId: string, paging: Paging): Promise<Paged<Advert>> {
  return listOf(ownerId, paging, false);
}

/** The same for their owner, so with the paused ones. */
export function listOwnAdverts(ownerId: string, paging: Paging): Promise<Paged<Advert>> {
  return listOf(ownerId, paging, true);
}

/** Hidden ones too. */
export async function advertIdsOf(ownerId: string): Promise<string[]> {
  return (await Adverts.distinct('_id', { ownerId })).map(String);
}
