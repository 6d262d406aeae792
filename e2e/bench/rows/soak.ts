import { syntheticSearches } from '@/lib/testing/synthetic-searches';
import { searchApi } from '../api-search';
import type { Row } from '../catalogue';
import { withConnection } from '../connection';
import { atRate, median, megabytes } from '../measure';
import { register } from '../members';
import { asMember, uncached, visit, type Page } from '../pages';
import { atMost, figure, under } from '../report';

const SEARCHES_A_SECOND = 10;

export const soak: Row = async ({ big: { site, port, pid, pages }, soakSeconds }) => {
  const member = await register(site.url);
  const mix = [pages.home, pages.list, pages.advert];
  const searches = syntheticSearches(Math.ceil(SEARCHES_A_SECOND * soakSeconds), 2);
  const browse = (perSecond: number, some: Page[]) =>
    atRate(perSecond, soakSeconds, (turn) =>
      withConnection(port, (connection) => visit(connection, some[turn % some.length]!)),
    );

  const samples: number[] = [];
  await Promise.all([
    browse(100, mix),
    browse(4, mix.map(uncached)),
    browse(
      4,
      mix.map((page) => asMember(page, member)),
    ),
    atRate(SEARCHES_A_SECOND, soakSeconds, (turn) =>
      withConnection(port, (connection) => searchApi(connection, searches[turn]!)),
    ),
    atRate(0.5, soakSeconds, () => member.publish()),
    atRate(5, soakSeconds, () => Promise.resolve(samples.push(megabytes(pid).now))),
  ]);

  // The first fifth is left for the heap to settle.
  const fifth = Math.ceil(samples.length / 5);
  const [early, late] = [median(samples.slice(fifth, 2 * fifth)), median(samples.slice(-fifth))];
  return [
    under('Peak memory without uploads', megabytes(pid).peak, 600, ' MB'),
    atMost(
      `Memory after a ${soakSeconds} s soak, against early in it`,
      late / early,
      1.1,
      '×',
      `${figure(late)} and ${figure(early)} MB`,
    ),
  ];
};
