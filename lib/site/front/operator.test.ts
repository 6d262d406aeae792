import { makeConsoleLink } from '@/lib/console/server/access';
import { queueMail } from '@/lib/platform/mail/outbox';
import { settings } from '@/lib/platform/settings';
import { createOperator } from '@/lib/testing/console';
import { ask, rig, start, withFront } from '@/lib/testing/front';

withFront();
afterEach(() => {
  delete settings().METRICS_TOKEN;
});

const WITH_TOKEN = { authorization: 'Bearer sesame' };

test('without its cookie the console is an unknown address, and with it is never cached', async () => {
  await start();
  await ask('/console/reports?lng=es');
  await ask('/api/console/decisions', {}, 'PATCH');
  const { cookie } = await createOperator();
  await ask('/console', { cookie });
  const { headers } = await ask('/console', { cookie });
  await ask('/console');
  const seen = ['/404?lng=es', '/api', '/console', '/console', '/404'];
  expect(rig.seen.map(({ url }) => url)).toEqual(seen);
  expect(headers['cache-control']).toBe('no-store');
});

test("a console link's token stays out of the log and of referrers", async () => {
  await start();
  const { pathname } = new URL(await makeConsoleLink());
  expect((await ask(pathname)).headers['referrer-policy']).toBe('strict-origin');
  await ask(`/api${pathname}`, {}, 'POST');
  expect(rig.logged.map((line) => JSON.parse(line).path)).toEqual([
    '/console/enter/***',
    '/api/console/enter/***',
  ]);
});

test('without METRICS_TOKEN, /metrics is left to the pages, which have none', async () => {
  await start();
  await ask('/metrics', WITH_TOKEN);
  expect(rig.seen.map(({ url }) => url)).toEqual(['/metrics']);
});

test('/metrics needs its token, and counts cache hits and queues', async () => {
  await start({ METRICS_TOKEN: 'sesame' });
  for (const headers of [{}, { authorization: 'Bearer sesam' }]) {
    expect(await ask('/metrics', headers)).toMatchObject({
      status: 401,
      headers: { 'www-authenticate': 'Bearer' },
    });
  }
  for (const path of ['/about', '/about', '/about', '/login']) await ask(path);
  await queueMail({ to: 'ana@example.com', locale: 'en', subject: 'Hi', blocks: [] });

  expect((await ask('/metrics', WITH_TOKEN)).text.split('\n')).toEqual(
    expect.arrayContaining([
      'rastro_http_requests_total{route="/metrics",method="GET",status="401"} 2',
      'rastro_page_cache_lookups_total{result="hit"} 2',
      'rastro_page_cache_lookups_total{result="miss"} 1',
      'rastro_database_up 1',
      'rastro_queue_waiting{queue="mail"} 1',
      'rastro_queue_age_seconds{queue="adverts"} 0',
      expect.stringMatching(/^rastro_queue_age_seconds\{queue="mail"\} \d+\.\d/),
    ]),
  );
});
