import assert from 'node:assert/strict';
import { syntheticSearches, type SyntheticSearch } from '@/lib/testing/synthetic-searches';
import { searchApi } from '../api-search';
import type { Catalogue, Row } from '../catalogue';
import { openConnection } from '../connection';
import { median, percentile, timed } from '../measure';
import { preparePlainSearch } from '../plain-search';
import { atLeast, atMost, figure } from '../report';

// Each takes a second or so at a million adverts.
const BASELINE_SAMPLE = 25;

/** Sends each search to every catalogue in turn, so that noise falls on all alike. */
async function searchAll(catalogues: Catalogue[], searches: SyntheticSearch[]) {
  const runs = catalogues.map(({ port }) => ({
    connection: openConnection(port),
    times: [] as number[],
    withResults: 0,
  }));
  try {
    for (const one of searches) {
      for (const run of runs) {
        const { ms, found } = await searchApi(run.connection, one);
        run.times.push(ms);
        if (found > 0) run.withResults++;
      }
    }
  } finally {
    for (const { connection } of runs) connection.close();
  }
  return runs;
}

function baselineTimes({ site }: Catalogue, searches: SyntheticSearch[]) {
  return site.withDatabase(async (db) => {
    const times = [];
    for (const one of searches) {
      const run = preparePlainSearch(db, one);
      times.push(await timed(async () => assert(await run(), 'The baseline miscounted.')));
    }
    // The first loaded the collection into memory.
    return times.slice(1);
  });
}

export const search: Row = async ({ big, small: openSmall, scaled }) => {
  const small = await openSmall();
  const searches = syntheticSearches(scaled(1000) + scaled(500));
  await searchAll([big, small], searches.splice(scaled(1000)));
  const [atBig, atSmall] = await searchAll([big, small], searches);
  assert(atBig && atSmall && atBig.withResults > 0, 'No search found anything.');
  const sample = await baselineTimes(big, searches.slice(0, scaled(BASELINE_SAMPLE) + 1));

  const [ours, slowest, baseline] = [
    median(atBig.times),
    percentile(atBig.times, 0.99),
    median(sample),
  ];
  const smaller = median(atSmall.times);
  return [
    atLeast(
      'Search median, faster than pattern + count + skip',
      baseline / ours,
      50,
      '×',
      `${figure(ours)} ms over ${searches.length}; ${figure(baseline)} ms over a sample of ${sample.length}`,
    ),
    atMost(
      `Search median, against ${small.label} adverts`,
      ours / smaller,
      2.5,
      '×',
      `${figure(ours)} and ${figure(smaller)} ms; ${atBig.withResults} and ${atSmall.withResults} had results`,
    ),
    atLeast(
      "Search 99th percentile, faster than the baseline's median",
      baseline / slowest,
      5,
      '×',
      `${figure(slowest)} ms`,
    ),
  ];
};
