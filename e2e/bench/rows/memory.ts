import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { syntheticSearches } from '@/lib/testing/synthetic-searches';
import { searchApi } from '../api-search';
import type { Catalogue, Row } from '../catalogue';
import { withConnection } from '../connection';
import { anonymousMegabytes, cpuWithDatabase, inParallel, range } from '../measure';
import { register, type Member } from '../members';
import { asMember, uncached, visit } from '../pages';
import { generatePhoto } from '../photo';
import { atMost, figure, under } from '../report';

const ADVERTS = 30_000;
const ROUNDS = 4;
const SAMPLE_MS = 25;
const MEMBERS_PAGES = ['/myAdverts', '/my-chats', '/deals', '/favorites', '/notifications'];

/** A 12 MP picture from `generatePhoto`, encoded once with libheif's `heif-enc`. */
const HEIC = process.env.BENCH_HEIC ?? join(__dirname, '../12mp.heic');

/** Searches, the pages of the adverts that they find, and other pages that miss the cache. */
async function browse({ port, pages }: Catalogue, member: Member, count: number, seed: number) {
  const own = MEMBERS_PAGES.map((path) => ({ ...pages.home, path: () => path, shows: () => true }));
  const mix = [
    ...[pages.home, pages.list, pages.advert].map(uncached),
    ...own.map((page) => asMember(page, member)),
  ];
  const searches = syntheticSearches(count, seed);
  await inParallel(range(count), (turn) =>
    withConnection(port, async (connection) => {
      await searchApi(connection, searches[turn]!);
      await visit(connection, mix[turn % mix.length]!);
      await visit(connection, mix[turn % 3]!);
    }),
  );
}

export const memory: Row = async ({ open, scaled }) => {
  const sides = [];
  for (const MEMORY_MB of ['1024', '16384']) {
    const catalogue = await open(ADVERTS, { MEMORY_MB });
    sides.push({ catalogue, member: await register(catalogue.site.url), cpuMs: 0 });
  }
  const [small, large] = [sides[0]!, sides[1]!];
  const { site } = small.catalogue;
  const atStart = anonymousMegabytes(site);
  let peak = atStart;
  const sampler = setInterval(() => {
    const now = anonymousMegabytes(site);
    if (now.total > peak.total) peak = now;
  }, SAMPLE_MS);

  try {
    // The first round is left out of the CPU, as it loads and compiles the code.
    for (const round of range(ROUNDS + 1)) {
      for (const side of sides) {
        const before = cpuWithDatabase(side.catalogue.site);
        await browse(side.catalogue, side.member, scaled(120), round);
        if (round > 0) side.cpuMs += cpuWithDatabase(side.catalogue.site) - before;
      }
    }
    const photos = [await generatePhoto(4000, 3000), readFileSync(HEIC)];
    await Promise.all([
      browse(small.catalogue, small.member, scaled(240), ROUNDS + 1),
      inParallel(range(scaled(16)), async (turn) => {
        const { _id } = await small.member.upload(photos[turn % 2]!);
        await small.member.publish({ photoIds: [_id] });
      }),
    ]);
  } finally {
    clearInterval(sampler);
  }

  const parts = ({ server, database, workers }: typeof peak) =>
    `server ${figure(server)}, database ${figure(database)}, photo worker ${figure(workers)}`;
  return [
    under(
      'Anonymous memory in all with MEMORY_MB=1024, at its peak',
      peak.total,
      750,
      ' MB',
      `${parts(peak)}; ${figure(atStart.total)} at the start`,
    ),
    atMost(
      'CPU of its pages, against MEMORY_MB=16384',
      small.cpuMs / large.cpuMs,
      1.2,
      '×',
      `${figure(small.cpuMs / 1000)} and ${figure(large.cpuMs / 1000)} s`,
    ),
  ];
};
