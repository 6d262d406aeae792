import { writeFile } from 'node:fs/promises';
import { test as base } from '@playwright/test';
import { createSite, startSite, type Site } from './start-site';

interface OwnSites {
  /** For a test that needs a site of its own. It is disposed of when the test ends. */
  startSite: typeof startSite;
  /** The same, but not started. */
  createSite: typeof createSite;
}

/** `site` is the production build, shared by the tests of one worker; `baseURL` points at it. */
export const test = base.extend<OwnSites, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.dispose();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: async ({ site }, use, testInfo) => {
    const printedBefore = site.output().length;
    await use(site.url);
    if (testInfo.status !== testInfo.expectedStatus) {
      const log = testInfo.outputPath('server.log');
      await writeFile(log, site.output().slice(printedBefore));
      await testInfo.attach('server log', { path: log });
    }
  },

  // eslint-disable-next-line no-empty-pattern -- As above.
  createSite: async ({}, use) => {
    const sites: Site[] = [];
    await use(async (...args) => {
      const site = await createSite(...args);
      sites.unshift(site);
      return site;
    });
    for (const site of sites) await site.dispose();
  },

  startSite: async ({ createSite }, use) => {
    await use(async (...args) => {
      const site = await createSite(...args);
      await site.start();
      return site;
    });
  },
});
