import type { mongo, Types } from 'mongoose';
import { lastIdAt } from '@/lib/platform/ids';
import { countCeiling, offsetOf, type Paging } from '@/lib/shared/paging';
import type { Filters, Sort } from '../filters';
import type { Clause } from '../text/clauses';
import { EVERYTHING, leadOf, rarestFirst } from '../text/pairs';
import { areaOf, boxAround, cellsAround, containsExpression } from './area';
import { limitsOf } from './facets';
import { listings } from './listings';
import type { INDEXES } from './model';

type Stage = mongo.Document;

interface Row {
  _id: Types.ObjectId;
  price: number;
}

/** Equal prices come newest first, whichever way prices run. */
const ORDERS: Record<Sort, Stage> = {
  newest: { _id: -1 },
  'price-asc': { price: 1, _id: -1 },
  'price-desc': { price: -1, _id: -1 },
};

/** MongoDB merges up to 200 runs of an index in order; with more it would sort everything. */
const MAX_MERGED_KEYS = 100;

/** BadValue, for a hint that names no index, and QueryPlanKilled, for one dropped meanwhile. */
const NO_SUCH_INDEX: unknown[] = [2, 175];

/** Runs on the named index, or without it while a bulk load has it dropped. */
export async function scan<Result extends mongo.Document>(
  index: keyof typeof INDEXES,
  stages: Stage[],
): Promise<Result[]> {
  try {
    return await listings().aggregate<Result>(stages, { hint: index }).toArray();
  } catch (error) {
    if (!NO_SUCH_INDEX.includes((error as mongo.MongoServerError).code)) throw error;
    return listings().aggregate<Result>(stages).toArray();
  }
}

function anyOf({ keys, starts }: Clause): { $in: (string | RegExp)[] } {
  const patterns = starts.map((start) => new RegExp(`^${start.replace(/[+.*?()]/g, '\\$&')}`));
  return { $in: [...keys, ...patterns] };
}

/**
 * The stages that keep the matches. The clause to look up and those to check go to different
 * arrays, although both hold the keys: on one array, MongoDB would choose which to look up.
 */
function matching(filters: Filters, words: Stage[], order?: Stage): Stage[] {
  const area = areaOf(filters);
  const place = area ? { cell: { $in: cellsAround(area) }, ...boxAround(area) } : {};
  const stages: Stage[] = [{ $match: { $and: [...words, { ...limitsOf(filters), ...place }] } }];
  if (order) stages.push({ $sort: order });
  if (!area) return stages;
  // Worked out from the index. As part of the match, it would make MongoDB read each listing.
  const isNear = containsExpression(area);
  return [...stages, { $project: { price: 1, isNear } }, { $match: { isNear: true } }];
}

function publishedBy({ asOf }: Paging): Stage[] {
  return asOf ? [{ _id: { $lte: lastIdAt(asOf) } }] : [];
}

/** Counts matches up to the ceiling. If that was all of them, `ids` is the page asked for. */
export async function gather(
  filters: Filters,
  clauses: Clause[],
  paging: Paging,
): Promise<{ count: number; ids?: string[] }> {
  const { lead, rest } = leadOf(clauses);
  const { maxWidth, maxDepth, maxHeight, near } = filters;
  // A second word or a place narrows more than a space does.
  const bySpace = !!(maxWidth ?? maxDepth ?? maxHeight) && !near && clauses.length <= 1;
  const words = bySpace
    ? [{ keys: anyOf(lead) }]
    : [{ leads: anyOf(lead) }, ...rest.map((clause) => ({ keys: anyOf(clause) }))];
  const ceiling = countCeiling(paging);
  const n = offsetOf(paging) + paging.limit;
  const top = { $topN: { n, sortBy: ORDERS[filters.sort ?? 'newest'], output: '$_id' } };
  const [found] = await scan<{ count: number; ids: Types.ObjectId[] }>(
    bySpace ? 'fits' : 'matches',
    [
      ...matching(filters, [...words, ...publishedBy(paging)]),
      { $limit: ceiling },
      { $group: { _id: null, count: { $sum: 1 }, top } },
      { $project: { count: 1, ids: { $slice: ['$top', offsetOf(paging), paging.limit] } } },
    ],
  );
  const { count = 0, ids = [] } = found ?? {};
  return count < ceiling ? { count, ids: ids.map(String) } : { count };
}

/** Reads a page by following an index in order, which is quick because matches are plentiful. */
export async function walk(filters: Filters, clauses: Clause[], paging: Paging): Promise<string[]> {
  const lead = rarestFirst(clauses).find(
    ({ keys, starts }) => starts.length === 0 && keys.length <= MAX_MERGED_KEYS,
  );
  const words = [
    { keys: { $in: lead?.keys ?? [EVERYTHING] } },
    ...clauses.filter((clause) => clause !== lead).map((clause) => ({ leads: anyOf(clause) })),
    ...publishedBy(paging),
  ];
  const read = (narrowed: Filters, order: Stage, skip: number, limit: number): Promise<Row[]> =>
    scan<Row>('price' in order ? 'cheapest' : 'newest', [
      ...matching(narrowed, words, order),
      { $skip: skip },
      { $limit: limit },
      { $project: { price: 1 } },
    ]);
  const idsOf = (rows: Row[]): string[] => rows.map(({ _id }) => String(_id));

  const { sort = 'newest' } = filters;
  const offset = offsetOf(paging);
  if (sort !== 'price-desc') return idsOf(await read(filters, ORDERS[sort], offset, paging.limit));

  // Read backwards, the index gives equal prices oldest first. So the dearer rows are turned round,
  // and those at the last price, of which only some were read, are read again forwards.
  const rows = await read(filters, { price: -1, _id: 1 }, 0, offset + paging.limit);
  const last = rows.at(-1)?.price;
  if (last === undefined) return [];
  const dearer = rows
    .filter(({ price }) => price > last)
    .reverse()
    .sort((one, other) => other.price - one.price);
  const atLast = { ...filters, priceMin: last, priceMax: last };
  const tied = await read(atLast, ORDERS['price-asc'], 0, rows.length - dearer.length);
  return idsOf([...dearer, ...tied].slice(offset));
}
