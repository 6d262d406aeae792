import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from '../catalogue';
import { withConnection } from '../connection';
import { peakWithWorkers, percentile, range } from '../measure';
import { register } from '../members';
import { uncached, visit, type Page } from '../pages';
import { generatePhoto } from '../photo';
import { atMost, figure, under } from '../report';

const UPLOADS_AT_ONCE = 4;
const PAUSE_MS = 10;

export const photos: Row = async ({ big: { site, port, pid, pages }, scaled }) => {
  const member = await register(site.url);
  const photo = await generatePhoto(4000, 3000);

  const slowest = (mix: Page[], seconds: number) =>
    withConnection(port, async (connection) => {
      const times = [];
      for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
        times.push((await visit(connection, mix[times.length % mix.length]!)).ms);
        await sleep(PAUSE_MS);
      }
      return percentile(times, 0.99);
    });

  let peak = 0;
  async function whileUploading(measuring: Promise<number>) {
    let done = false;
    const keepUploading = async () => {
      while (!done) {
        assert.equal((await member.upload(photo)).width, 1600);
        peak = Math.max(peak, peakWithWorkers(pid));
      }
    };
    const [ms] = await Promise.all([
      measuring.finally(() => (done = true)),
      ...range(UPLOADS_AT_ONCE).map(keepUploading),
    ]);
    return ms;
  }

  const mix = [pages.home, pages.list, pages.advert];
  const findings = [];
  for (const [kind, some] of Object.entries({ Cached: mix, Uncached: mix.map(uncached) })) {
    await slowest(some, scaled(2));
    const idle = await slowest(some, scaled(10));
    const busy = await whileUploading(slowest(some, scaled(10)));
    findings.push(
      atMost(
        `${kind} pages beside four 12 MP uploads, 99th percentile, against idle`,
        busy / idle,
        3,
        '×',
        `${figure(busy)} and ${figure(idle)} ms`,
      ),
    );
  }
  return [
    ...findings,
    under(
      'Peak memory with uploads',
      peak,
      1200,
      ' MB',
      `${figure(photo.length / 1e6)} MB a photo`,
    ),
  ];
};
