import type { mongo, Types } from 'mongoose';
import type { Sort } from '../filters';
import { kilometresAt } from './area';
import { orderedScan, unorderedScan, type Criteria } from './criteria';
import { countUpTo, runScan, type Scan } from './scans';

export interface Row {
  _id: Types.ObjectId;
  price: number;
  /** Only in a list that is near somewhere. */
  closeness?: number;
}

/** To name a field that the index lacks would make MongoDB read each listing. */
function rowOf({ isNear }: Scan): mongo.Document {
  return { $project: isNear ? { price: 1, closeness: 1 } : { price: 1 } };
}

/** A part of a list. */
export interface Slice {
  offset: number;
  limit: number;
}

/** Ties come newest first in every order. */
const ORDERS: Record<Sort, mongo.Document> = {
  newest: { _id: -1 },
  'price-asc': { price: 1, _id: -1 },
  'price-desc': { price: -1, _id: -1 },
  nearest: { closeness: -1, _id: -1 },
};

const RANKS: Record<Sort, (row: Row) => number> = {
  newest: () => 0,
  'price-asc': ({ price }) => price,
  'price-desc': ({ price }) => -price,
  nearest: ({ closeness = 0 }) => -closeness,
};

const SAMPLE = 1000;
/** Past this, reading every listing on the way to check its distance costs more than sorting. */
const DEEP = 5000;
/** Ten metres: more than rounding can add, and less than lies between two towns. */
const SAME_SPOT_KM = 0.01;

export function sortRows(rows: Row[], sort: Sort = 'newest'): Row[] {
  const rank = RANKS[sort];
  return rows.sort(
    (one, other) => rank(one) - rank(other) || Buffer.compare(other._id.id, one._id.id),
  );
}

function read(scan: Scan, first: mongo.Document[], { offset, limit }: Slice): Promise<Row[]> {
  return runScan<Row>(scan, [...first, { $skip: offset }, { $limit: limit }, rowOf(scan)]);
}

/** The first matches that are found, in no order. */
export function someRows(criteria: Criteria, limit: number): Promise<Row[]> {
  const scan = unorderedScan(criteria);
  return runScan<Row>(scan, [{ $limit: limit }, rowOf(scan)]);
}

/** Sorts all the matches, or the first `among` that are found. */
export function sortedSlice(criteria: Criteria, slice: Slice, among?: number): Promise<Row[]> {
  const $sort = ORDERS[criteria.filters.sort ?? 'newest'];
  const found = among ? [{ $limit: among }] : [];
  const scan = unorderedScan(criteria);
  return read(scan, [...found, rowOf(scan), { $sort }], slice);
}

/**
 * Read backwards, the index gives equal prices oldest first. So the slice is turned round, and the
 * prices at its two ends, which it may hold only some of, are read again forwards.
 */
async function highestPriceFirst(criteria: Criteria, slice: Slice): Promise<Row[]> {
  const rows = await read(orderedScan(criteria, { price: -1, _id: 1 }), [], slice);
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return [];
  const pricedAt = (also: mongo.Document): Scan =>
    orderedScan({ ...criteria, also }, ORDERS['price-asc']);
  const reread = ({ price }: Row, offset: number): Promise<Row[]> =>
    read(pricedAt({ price }), [], {
      offset,
      limit: rows.filter((row) => row.price === price).length,
    });

  const between = rows.filter(({ price }) => price < first.price && price > last.price);
  const earlier = pricedAt({ price: first.price, _id: { $lt: first._id } });
  const passed = slice.offset > 0 ? await countUpTo(earlier, slice.offset) : 0;
  const [top, bottom] = await Promise.all([
    passed > 0 || first.price === last.price
      ? reread(first, passed)
      : rows.filter(({ price }) => price === first.price),
    first.price > last.price ? reread(last, 0) : [],
  ]);
  return sortRows([...top, ...between, ...bottom], 'price-desc');
}

/** The criteria, narrowed to exclude whatever sorts after `row`. */
function upTo(row: Row, criteria: Criteria): Criteria {
  const { filters } = criteria;
  if (filters.sort === 'price-asc') return { ...criteria, also: { price: { $lte: row.price } } };
  if (filters.sort === 'price-desc') return { ...criteria, also: { price: { $gte: row.price } } };
  if (filters.sort !== 'nearest') return { ...criteria, also: { _id: { $gte: row._id } } };
  return { ...criteria, withinKm: kilometresAt(row.closeness ?? 1) + SAME_SPOT_KM };
}

/** A slice of a list that has too many matches to sort them all. */
export async function sliceOfMany(criteria: Criteria, slice: Slice): Promise<Row[]> {
  const { filters, anywhere = [] } = criteria;
  const { sort = 'newest' } = filters;
  const end = slice.offset + slice.limit;
  if (end > DEEP && unorderedScan(criteria).isNear) return sortedSlice(criteria, slice);
  if (anywhere.length === 0 && sort !== 'nearest') {
    if (sort === 'price-desc') return highestPriceFirst(criteria, slice);
    return read(orderedScan(criteria, ORDERS[sort]), [], slice);
  }

  // No index has this order. The slice's last row among a sample bounds it among all matches.
  const [bound] =
    end < SAMPLE ? await sortedSlice(criteria, { offset: end - 1, limit: 1 }, SAMPLE) : [];
  const narrowed = bound ? upTo(bound, criteria) : criteria;
  const isOneTown = anywhere.length === 0 && (narrowed.withinKm ?? Infinity) < 2 * SAME_SPOT_KM;
  return isOneTown
    ? read(orderedScan(narrowed, ORDERS.newest), [], slice)
    : sortedSlice(narrowed, slice);
}
