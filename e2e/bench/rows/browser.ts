import assert from 'node:assert/strict';
import { chromium, devices, type Browser } from '@playwright/test';
import { findChromium } from '../../support/chromium';
import type { Row } from '../catalogue';
import { median } from '../measure';
import type { Page } from '../pages';
import { under } from '../report';

const LOADS = 5;
const BYTES_A_SECOND = 9_000_000 / 8;
const FOUR_G = {
  offline: false,
  latency: 60,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

const OBSERVE = `
  window.vitals = { paint: 0, shift: 0 };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe('largest-contentful-paint', (entry) => (vitals.paint = entry.startTime));
  observe('layout-shift', (entry) => (vitals.shift += entry.value));
`;

/** In a new profile, so nothing is in the browser's cache. */
async function loadCold(chrome: Browser, siteUrl: string, page: Page) {
  const context = await chrome.newContext(devices['Pixel 7']);
  const tab = await context.newPage();
  const devtools = await context.newCDPSession(tab);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', FOUR_G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await tab.addInitScript(OBSERVE);

  await tab.goto(siteUrl + page.path(), { waitUntil: 'networkidle' });
  const vitals = await tab.evaluate<{ paint: number; shift: number }>('vitals');
  assert(
    page.shows(await tab.content()) && vitals.paint > 0,
    `The ${page.name} page did not show.`,
  );
  await context.close();
  return vitals;
}

export const browser: Row = async ({ big: { site, pages }, scaled }) => {
  const chrome = await chromium.launch({ executablePath: findChromium() });
  try {
    const findings = [];
    for (const page of [pages.home, pages.advert]) {
      // Warms the server, not the browser.
      await loadCold(chrome, site.url, page);
      const loads = [];
      while (loads.length < scaled(LOADS)) loads.push(await loadCold(chrome, site.url, page));
      findings.push(
        under(
          `Largest paint of ${page.name}`,
          median(loads.map(({ paint }) => paint)) / 1000,
          1.5,
          ' s',
          `median of ${loads.length}`,
        ),
        under(
          `Layout shift of ${page.name}`,
          Math.max(...loads.map(({ shift }) => shift)),
          0.02,
          '',
          `worst of ${loads.length}`,
        ),
      );
    }
    return findings;
  } finally {
    await chrome.close();
  }
};
