import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Catalogue, Row } from '../catalogue';
import { withConnection } from '../connection';
import { mean } from '../measure';
import { uncached, visit, type Page } from '../pages';
import { atMost, figure } from '../report';

const SHELVES = ['furniture', 'sofas', 'furniture/madrid', 'sofas/madrid-province'];
const CENSUS_SECONDS = 300;

async function shelvesCounted({ site }: Catalogue): Promise<void> {
  for (let waited = 0; waited < CENSUS_SECONDS; waited++) {
    const sitemap = await fetch(`${site.url}/sitemap-shelves-1.xml`);
    if (/second-hand\/\w/.test(await sitemap.text())) return;
    await sleep(1000);
  }
  assert.fail('No shelf reached the sitemap.');
}

/** The mean time to the last byte, which unlike the server's CPU takes in the database's. */
function timeOf({ port }: Catalogue, page: Page, requests: number): Promise<number> {
  return withConnection(port, async (connection) => {
    const times = [];
    for (let sent = 0; sent < 2 * requests; sent++)
      times.push((await visit(connection, uncached(page))).ms);
    // The first half only warms up.
    return mean(times.slice(requests));
  });
}

export const shelves: Row = async ({ big, scaled }) => {
  await shelvesCounted(big);
  const findings = [];
  const list = await timeOf(big, big.pages.list, scaled(100));
  for (const shelf of SHELVES) {
    const page = {
      ...big.pages.list,
      name: shelf,
      path: () => `/second-hand/${shelf}`,
      checked: undefined,
    };
    const ms = await timeOf(big, page, scaled(50));
    const detail = `${figure(ms)} and ${figure(list)} ms`;
    findings.push(
      atMost(`Uncached shelf of ${shelf}, against a list`, ms / list, 1.5, '×', detail),
    );
  }
  return findings;
};
