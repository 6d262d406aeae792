import { pageCount, type PageCount, type Paging } from '@/lib/shared/paging';
import type { Filters } from '../filters';
import { clausesOf, type Reading } from '../text/clauses';
import { correctionsOf } from './corrections';
import { gather, walk } from './scans';

export interface FoundAdverts extends PageCount {
  ids: string[];
  /** What was searched for instead, when a misspelling found nothing. */
  correctedName?: string;
}

export interface FindOptions extends Reading {
  /** Whether to respell unknown words when nothing matches. On unless turned off. */
  correct?: boolean;
}

async function findAsTyped(
  filters: Filters,
  paging: Paging,
  reading: Reading,
): Promise<FoundAdverts> {
  const clauses = clausesOf(filters.name ?? '', reading);
  const { count, ids } = await gather(filters, clauses, paging);
  return { ids: ids ?? (await walk(filters, clauses, paging)), ...pageCount(count, paging) };
}

/** One page of a list, in order. Refuses a `near` that is not a known place. */
export async function findAdvertIds(
  filters: Filters,
  paging: Paging,
  { correct = true, ...reading }: FindOptions = {},
): Promise<FoundAdverts> {
  const found = await findAsTyped(filters, paging, reading);
  if (found.totalPages > 0 || !correct || !filters.name) return found;

  for (const correctedName of await correctionsOf(filters.name)) {
    const corrected = await findAsTyped({ ...filters, name: correctedName }, paging, reading);
    if (corrected.totalPages > 0) return { ...corrected, correctedName };
  }
  return found;
}
