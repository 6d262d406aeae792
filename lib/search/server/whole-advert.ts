import type { Criteria } from './criteria';
import type { Slice } from './ordering';
import { countMatches, readList, type Listed } from './read-list';
import { countUpTo } from './scans';

/** Listings from before descriptions were searched are found by name alone until they are rebuilt. */
async function someLackWords(): Promise<boolean> {
  return (await countUpTo({ index: 'mentions', match: { words: { $exists: false } } }, 1)) > 0;
}

/** A slice of a list that may match in descriptions. Unless it is sorted, names come first. */
export async function readWholeAdverts(
  criteria: Criteria,
  slice: Slice,
  ceiling: number,
): Promise<Listed> {
  const { filters, inName, anywhere = [] } = criteria;
  const isOneList = anywhere.length === 0 || criteria.beyondName;
  if (isOneList || (filters.sort && !(await someLackWords())))
    return readList(criteria, slice, ceiling);

  const byName = { ...criteria, inName: [...inName, ...anywhere], anywhere: [] };
  const names = await readList(byName, slice, ceiling);
  if (names.count === ceiling) return names;
  const beyond = { ...criteria, beyondName: true };
  const limit = slice.limit - names.ids.length;
  if (limit === 0) {
    // Counting both kinds together needs only the index.
    return { ids: names.ids, count: Math.max(names.count, await countMatches(criteria, ceiling)) };
  }
  const offset = Math.max(slice.offset - names.count, 0);
  const others = await readList(beyond, { offset, limit }, ceiling - names.count);
  return { ids: [...names.ids, ...others.ids], count: names.count + others.count };
}
