import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

// Playwright's adapter for axe loads it three times for each check, in case the page has frames.
const AXE_SOURCE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

async function findViolations() {
  // What is still fading in has too little contrast.
  const ending = document
    .getAnimations()
    .filter(({ playState, timeline }) => playState === 'running' && timeline === document.timeline)
    .filter(({ effect }) => Number(effect?.getComputedTiming().endTime) <= 1000);
  await Promise.allSettled(ending.map(({ finished }) => finished));

  const { violations } = await axe.run({
    rules: { 'target-size': { enabled: true } },
    resultTypes: ['violations'],
  });
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 200)).join(' | ')}`,
  );
}

/** No axe violation, and nothing scrolls sideways, at this width and at 320 px. */
export async function expectAccessible(page: Page) {
  // The offline page has nothing to hydrate.
  await page.waitForFunction(
    () => Reflect.get(window, 'earlyInput')?.listening.signal.aborted ?? true,
  );
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE_SOURCE};undefined`);
  expect(await page.evaluate(findViolations), page.url()).toEqual([]);

  const viewport = page.viewportSize()!;
  for (const width of [320, viewport.width]) {
    await page.setViewportSize({ ...viewport, width });
    const scrollWidth = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(scrollWidth, `${page.url()} at ${width} px`).toBeLessThanOrEqual(width);
  }
}
