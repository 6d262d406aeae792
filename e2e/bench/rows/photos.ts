import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from '../catalogue';
import { withConnection } from '../connection';
import { peakWithWorkers, percentile } from '../measure';
import { register } from '../members';
import { uncached, visit, type Page } from '../pages';
import { generatePhoto } from '../photo';
import { atMost, figure, under } from '../report';
import { whileUploading } from '../uploader';

const PAUSE_MS = 10;

export const photos: Row = async ({ big: { site, port, pid, pages }, scaled }) => {
  const { token } = await register(site.url);
  const photo = await generatePhoto(4000, 3000);

  const slowest = (mix: Page[], seconds: number) =>
    withConnection(port, async (connection) => {
      for (const page of mix) await visit(connection, page);
      const times: number[] = [];
      for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
        times.push((await visit(connection, mix[times.length % mix.length]!)).ms);
        await sleep(PAUSE_MS);
      }
      return percentile(times, 0.99);
    });

  const mix = [pages.home, pages.list, pages.advert];
  const measure = async (seconds: number) => ({
    Cached: await slowest(mix, seconds),
    Uncached: await slowest(mix.map(uncached), seconds),
    peak: peakWithWorkers(pid),
  });
  await measure(scaled(2));
  const idle = await measure(scaled(10));
  const busy = await whileUploading({ siteUrl: site.url, token, photo, atOnce: 4 }, () =>
    measure(scaled(10)),
  );

  return [
    ...(['Cached', 'Uncached'] as const).map((kind) =>
      atMost(
        `${kind} pages beside four 12 MP uploads, 99th percentile, against idle`,
        busy[kind] / idle[kind],
        3,
        '×',
        `${figure(busy[kind])} and ${figure(idle[kind])} ms`,
      ),
    ),
    under(
      'Peak memory with uploads',
      busy.peak,
      1200,
      ' MB',
      `${figure(photo.length / 1e6)} MB a photo`,
    ),
  ];
};
