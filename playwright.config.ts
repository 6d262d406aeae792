import { defineConfig } from '@playwright/test';

/** Tests that start or kill a server, a command or a database: by their tag, or a whole file. */
const PROCESSES = /@processes|(processes|starting|faults)\.spec\.ts/;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  outputDir: '.test-results',
  globalSetup: './e2e/support/global-setup.ts',
  workers: 2,
  retries: 0,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    locale: 'en-GB',
    // `page.route` cannot see what a service worker loads. The tests of ours allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    // The global set-up finds or installs it.
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
  },
  projects: [
    {
      name: 'desktop',
      grepInvert: [/@phone-only/, PROCESSES],
      use: { viewport: { width: 1280, height: 800 } },
    },
    {
      name: 'phone',
      grep: /@phone/,
      grepInvert: PROCESSES,
      use: { viewport: { width: 375, height: 740 }, hasTouch: true },
    },
    { name: 'processes', grep: PROCESSES, use: { viewport: { width: 1280, height: 800 } } },
  ],
});
