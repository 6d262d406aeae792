import assert from 'node:assert/strict';
import { chromium } from '@playwright/test';
import { syntheticSearches } from '@/lib/cli/seed/searches';
import { toQuery } from '@/lib/search/filters';
import { paths } from '@/lib/shared/paths';
import { findChromium } from '../../support/chromium';
import { searchApi } from '../api-search';
import type { Catalogue, Row } from '../catalogue';
import { textOf, withConnection, type Connection } from '../connection';
import { cpuWithDatabase, range } from '../measure';
import type { Member } from '../members';
import { asMember, uncached, visit, type Page } from '../pages';
import { RELEASE, type Pair } from '../release';
import { atMost, figure, type Finding } from '../report';

const ROUNDS = 4;
// Counts and logins are kept for a minute, so one poll in twelve finds nothing in memory.
const POLLS_EACH = 12;

type Work = (connection: Connection, turn: number) => Promise<unknown>;

/** Runs `turns` of each side's work, in alternating rounds, after as many again to warm up. */
async function compare(
  pair: Pair,
  { name, limit, turns }: { name: string; limit: number; turns: number },
  prepare: (side: Catalogue) => Work | Promise<Work>,
): Promise<Finding> {
  const sides = [];
  for (const side of [pair.ours, pair.release])
    sides.push({ ...side, work: await prepare(side), cpu: 0 });
  const each = Math.ceil(turns / ROUNDS);
  for (const round of range(2 * ROUNDS)) {
    for (const side of sides) {
      const before = cpuWithDatabase(side.site);
      await withConnection(side.port, async (connection) => {
        for (const turn of range(each)) await side.work(connection, round * each + turn);
      });
      if (round >= ROUNDS) side.cpu += cpuWithDatabase(side.site) - before;
    }
  }
  const [ours, theirs] = sides.map(({ cpu }) => cpu / (each * ROUNDS)) as [number, number];
  const detail = `${figure(ours)} and ${figure(theirs)} ms`;
  return atMost(`CPU of ${name}, against ${RELEASE}`, ours / theirs, limit, '×', detail);
}

/** The calls that a browser makes once it has the page. */
async function callsOf({ site }: Catalogue, page: Page, { token }: Member) {
  const chrome = await chromium.launch({ executablePath: findChromium() });
  try {
    const tab = await chrome.newPage({ locale: 'en-GB' });
    await tab
      .context()
      .addCookies([{ name: 'next-auth.session-token', value: token, url: site.url }]);
    const calls: { url: URL; method: string; body: string | null }[] = [];
    tab.on('request', (request) => {
      if (!['fetch', 'xhr', 'ping'].includes(request.resourceType())) return;
      calls.push({
        url: new URL(request.url()),
        method: request.method(),
        body: request.postData(),
      });
    });
    await Promise.all([tab.waitForResponse(/unread/), tab.goto(site.url + page.path())]);
    await tab.waitForLoadState('networkidle');
    return calls;
  } finally {
    await chrome.close();
  }
}

async function asBrowser(side: Catalogue, page: Page, member: Member): Promise<Work> {
  const calls = await callsOf(side, page, member);
  const own = asMember(page, member);
  return async (connection) => {
    await visit(connection, own);
    for (const { url, ...sent } of calls) {
      const response = await fetch(url, { ...sent, headers: { cookie: member.cookie } });
      assert(response.ok, `${url.pathname} answered ${response.status}: ${await response.text()}`);
    }
  };
}

/** Leaves out those near a town that the release does not know. */
function searchesForBoth({ release }: Pair, count: number) {
  return withConnection(release.port, async (connection) => {
    const usable = [];
    for (const search of syntheticSearches(2 * count)) {
      const { near } = search.filters;
      const reply = near && (await connection.get(`/api/adverts?near=${near}&radiusKm=1`));
      if (!reply || reply.status === 200) usable.push(search);
      if (usable.length === count) break;
    }
    return usable;
  });
}

export const release: Row = async ({ pair: openPair, scaled }) => {
  const pair = await openPair();
  const { members } = pair;
  const findings = [];

  const polls = { name: 'the poll', limit: 0.25, turns: (members.length * POLLS_EACH) / 2 };
  findings.push(
    await compare(pair, polls, () => async (connection, turn) => {
      const { cookie } = members[Math.floor(turn / POLLS_EACH) % members.length]!;
      const reply = await connection.get('/api/chat/unread', cookie);
      assert.deepEqual(JSON.parse(textOf(reply)).unreadChats, []);
    }),
  );

  for (const key of ['home', 'list', 'advert'] as const) {
    const name = `a member's ${pair.ours.pages[key].name}, with its calls`;
    const trial = { name, limit: 0.25, turns: scaled(160) };
    findings.push(
      await compare(pair, trial, (side) => asBrowser(side, side.pages[key], members[0]!)),
    );
  }

  const [pageTurns, apiTurns] = [scaled(200), scaled(600)];
  const searches = await searchesForBoth(pair, 2 * (pageTurns + apiTurns + 2 * ROUNDS));
  // Members' pages have given the release's renderer a long warm-up, and ours none.
  await withConnection(pair.ours.port, async (connection) => {
    for (let sent = 0; sent < scaled(960); sent++)
      await visit(connection, uncached(pair.ours.pages.list));
  });
  const asPage = { name: 'a new search, as a page', limit: 0.7, turns: pageTurns };
  const asCall = { name: 'a new search, through the API', limit: 0.7, turns: apiTurns };
  findings.push(
    await compare(pair, asPage, () => async (connection, turn) => {
      const { filters, page } = searches.at(-1 - turn)!;
      const path = `${paths.adverts}?${toQuery(filters).toString()}&page=${page}&visit=${turn}`;
      const reply = await connection.get(path);
      assert(
        reply.status === 200 && /<article|empty-shelf/.test(textOf(reply)),
        `${path} is no list.`,
      );
    }),
    await compare(pair, asCall, () => (connection, turn) => searchApi(connection, searches[turn]!)),
  );
  return findings;
};
