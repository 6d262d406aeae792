import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from '../catalogue';
import { withConnection } from '../connection';
import { median, megabytes, range, timed } from '../measure';
import { register } from '../members';
import { uncached, visit } from '../pages';
import { atLeast, figure, under } from '../report';

const CRAWLERS = 200;
const PAUSE_MS = 50;

export const overload: Row = async ({ big: { site, port, pid, pages }, scaled }) => {
  const [seller, buyer] = [await register(site.url), await register(site.url)];
  const { _id } = await seller.publish();
  const { chat } = await buyer.call<{ chat: { _id: string } }>(`/api/chat/${_id}`);
  const list = uncached(pages.list);

  const probes: Record<string, () => Promise<unknown>> = {
    'A cached page': () => withConnection(port, (one) => visit(one, pages.advert)),
    'The health check': () =>
      withConnection(port, async (one) => assert.equal((await one.get('/api/health')).status, 200)),
    "A member's message": () => buyer.call(`/api/chat/${chat._id}/message`, { text: 'Hello' }),
  };
  const times = new Map(Object.keys(probes).map((name) => [name, [] as number[]]));
  for (const probe of range(scaled(20)).flatMap(() => Object.values(probes))) await probe();

  const answers = { rendered: 0, refused: 0 };
  let isOver = false;
  const crawl = () =>
    withConnection(port, async (connection) => {
      while (!isOver) {
        const { status, head } = await connection.get(list.path());
        assert(status === 200 || (status === 503 && /^retry-after/im.test(head)), head);
        answers[status === 200 ? 'rendered' : 'refused']++;
      }
    });
  let peak = 0;
  async function probeMeanwhile() {
    // Node accepts one connection at each turn of its loop, so the crawlers' own take a moment.
    await sleep(3000);
    for (const end = performance.now() + scaled(40) * 1000; performance.now() < end;) {
      for (const [name, probe] of Object.entries(probes)) times.get(name)!.push(await timed(probe));
      peak = Math.max(peak, megabytes(pid).now);
      await sleep(PAUSE_MS);
    }
  }
  await Promise.all([
    probeMeanwhile().finally(() => (isOver = true)),
    ...range(CRAWLERS).map(crawl),
  ]);

  return [
    ...[...times].map(([name, all]) => {
      const detail = `median ${figure(median(all))} ms of ${all.length}`;
      return under(`${name} beside 200 crawlers, slowest`, Math.max(...all), 1000, ' ms', detail);
    }),
    atLeast(
      'Crawlers told to come back later',
      answers.refused,
      1,
      '',
      `${answers.rendered} pages rendered`,
    ),
    under('Memory beside them', peak, 600, ' MB'),
  ];
};
