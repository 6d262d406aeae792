import assert from 'node:assert/strict';
import type { Row } from '../catalogue';
import { textOf, withConnection } from '../connection';
import { atRate, cpuWithDatabase, median } from '../measure';
import { register } from '../members';
import { rateOf, uncached, visit, type Page } from '../pages';
import { atLeast, atMost, figure } from '../report';

const WRITES_A_SECOND = 5;
// With medians, a database checkpoint that falls in one round cannot decide the ratio.
const ROUNDS = 5;

export const writes: Row = async ({ big: { site, port, pages }, scaled }) => {
  const member = await register(site.url);
  const seconds = scaled(10);

  async function write() {
    const { _id } = await member.publish();
    const { reply } = await withConnection(port, (connection) => visit(connection, pages.list));
    // Under load, later writes may already have pushed it off the page.
    const listed = [...textOf(reply).matchAll(/href="\/adverts\/([\da-f]{24})\//g)];
    assert(
      listed.some(([, id]) => id! >= _id),
      'The list was stale after a write.',
    );
  }

  async function rateUnderWrites(mix: Page[]) {
    const [rate] = await Promise.all([
      rateOf(port, mix, seconds),
      atRate(WRITES_A_SECOND, seconds, write),
    ]);
    return rate;
  }

  /** The writes' own CPU counts too. */
  async function costOfAdvert(meanwhile?: Promise<void>) {
    const before = cpuWithDatabase(site);
    const [rate] = await Promise.all([rateOf(port, [pages.advert], seconds / 2), meanwhile]);
    return (cpuWithDatabase(site) - before) / (rate * (seconds / 2));
  }

  const mix = [pages.home, pages.list, pages.advert];
  await rateOf(port, mix.map(uncached), scaled(4));
  const rendered = await rateUnderWrites(mix.map(uncached));
  const kept = await rateUnderWrites(mix);
  const detail = `${figure(kept)} and ${figure(rendered)} a second`;
  const costs = { busy: [] as number[], resting: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    costs.resting.push(await costOfAdvert());
    costs.busy.push(
      await costOfAdvert(atRate(WRITES_A_SECOND, seconds / 2, () => member.publish())),
    );
  }
  const [busy, resting] = [median(costs.busy), median(costs.resting)];
  return [
    atMost(
      'CPU of an advert while 5 others a second are written, against at rest',
      busy / resting,
      2,
      '×',
      `${figure(busy)} and ${figure(resting)} ms`,
    ),
    atLeast(
      'Cached pages under 5 writes a second, against rendering each',
      kept / rendered,
      20,
      '×',
      detail,
    ),
  ];
};
