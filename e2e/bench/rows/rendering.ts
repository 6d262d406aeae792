import type { Catalogue, Row } from '../catalogue';
import { withConnection } from '../connection';
import { cpuMs, mean } from '../measure';
import { register } from '../members';
import { asMember, uncached, visit, type Page } from '../pages';
import { atMost, figure, type Finding } from '../report';

const ROUNDS = 3;

/** The server's CPU milliseconds for one request. */
async function costOf({ port, pid }: Catalogue, page: Page, requests: number) {
  const before = cpuMs(pid);
  await withConnection(port, async (connection) => {
    for (let sent = 0; sent < requests; sent++) await visit(connection, page);
  });
  return (cpuMs(pid) - before) / requests;
}

async function trialsOn(catalogue: Catalogue) {
  const member = await register(catalogue.site.url);
  const trials = (prepare: (page: Page) => Page) => {
    const trial = (page: Page) => ({ catalogue, page: prepare(page), costs: [] as number[] });
    const { list, advert, missing } = catalogue.pages;
    return { list: trial(list), advert: trial(advert), missing: trial(missing) };
  };
  return { visitor: trials(uncached), member: trials((page) => asMember(uncached(page), member)) };
}

export const rendering: Row = async (bench) => {
  const small = await bench.small();
  const [atBig, atSmall] = [await trialsOn(bench.big), await trialsOn(small)];
  const trials = [atBig, atSmall].flatMap(({ visitor, member }) => [
    ...Object.values(visitor),
    ...Object.values(member),
  ]);
  // The first round only warms up.
  for (let round = 0; round <= bench.scaled(ROUNDS); round++) {
    for (const { catalogue, page, costs } of trials) {
      const cost = await costOf(catalogue, page, bench.scaled(round === 0 ? 80 : 40));
      if (round > 0) costs.push(cost);
    }
  }

  const findings: Finding[] = [];
  for (const who of ['visitor', 'member'] as const) {
    for (const name of ['list', 'advert'] as const) {
      const cost = mean(atBig[who][name].costs);
      const compare = (other: string, costs: number[], limit: number) =>
        atMost(
          `CPU of an uncached ${name}, ${who}, against ${other}`,
          cost / mean(costs),
          limit,
          '×',
          `${figure(cost)} and ${figure(mean(costs))} ms`,
        );
      findings.push(
        compare(`${small.label} adverts`, atSmall[who][name].costs, 1.3),
        compare('the 404 page', atBig[who].missing.costs, 3),
      );
    }
  }
  return findings;
};
