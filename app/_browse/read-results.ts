import { searchWithCount } from '@/lib/adverts/server/queries';
import type { Filters } from '@/lib/search/filters';
import type { ListRequest } from './list-request';

const PAGE_SIZE = 15;

type List = Awaited<ReturnType<typeof searchWithCount>>;

export interface Results {
  list: List;
  /** After the last matches by name, the matches of the same words as `q`. */
  further?: { list: List; filters: Filters; nextPage: number };
}

export async function readResults({ filters, page, asOf }: ListRequest): Promise<Results> {
  const list = await searchWithCount(filters, { page, limit: PAGE_SIZE, asOf });
  const isLastPage = page === Math.max(list.totalPages, 1);
  if (!filters.name || filters.q || !isLastPage) return { list };

  const asWords = { ...filters, name: undefined, q: filters.name };
  const paging = { page: 1, limit: PAGE_SIZE, asOf };
  const further = await searchWithCount(asWords, paging, { beyondName: list.count > 0 });
  if (further.count === 0) return { list };
  const seen = new Set(list.results.map(({ _id }) => _id));
  const results = further.results.filter(({ _id }) => !seen.has(_id));
  // The page number carries over only if the `q` list starts with these same matches by name.
  const goesStraightOn = !filters.sort && list.correctedName === further.correctedName;
  const nextPage = goesStraightOn ? Math.floor(list.count / PAGE_SIZE) + 2 : 1;
  return { list, further: { list: { ...further, results }, filters: asWords, nextPage } };
}
