import { unorderedScan, type Criteria } from './criteria';
import { sliceOfMany, someRows, sortedSlice, sortRows, type Row, type Slice } from './ordering';
import { countUpTo } from './scans';

/** Most searches have fewer matches, and are answered by the one read that finds this out. */
const FEW = 200;
/** Enough matches to be sure that an ordered read is the quicker way. */
const PLENTY = 10_001;

export interface Listed {
  ids: string[];
  /** How many match in all, up to the ceiling. */
  count: number;
}

const idsOf = (rows: Row[]): string[] => rows.map(({ _id }) => _id.toString());

export function countMatches(criteria: Criteria, ceiling: number): Promise<number> {
  return countUpTo(unorderedScan(criteria), ceiling);
}

/** A slice of a list, in order, and the list's length as far as `ceiling`, which lies past it. */
export async function readList(criteria: Criteria, slice: Slice, ceiling: number): Promise<Listed> {
  const { offset, limit } = slice;
  const few = await someRows(criteria, FEW);
  if (few.length < FEW) {
    const rows = sortRows(few, criteria.filters.sort).slice(offset, offset + limit);
    return { ids: idsOf(rows), count: Math.min(few.length, ceiling) };
  }

  const enough = Math.min(ceiling, PLENTY);
  const count = await countMatches(criteria, enough);
  if (count < enough)
    return { ids: count > offset ? idsOf(await sortedSlice(criteria, slice)) : [], count };
  if (enough === ceiling) return { ids: idsOf(await sliceOfMany(criteria, slice)), count };

  // On deep pages counting costs as much as reading, so one extra row tells whether the list goes
  // on.
  const rows = await sliceOfMany(criteria, { offset, limit: limit + 1 });
  const reached = offset + rows.length;
  const isKnown = rows.length > 0 && (rows.length <= limit || reached === ceiling);
  return {
    ids: idsOf(rows.slice(0, limit)),
    count: isKnown ? reached : await countMatches(criteria, ceiling),
  };
}
