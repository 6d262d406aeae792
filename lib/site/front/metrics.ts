import type { Duplex } from 'node:stream';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { bearerOf } from '@/lib/auth/server/tokens';
import { tasksOf } from '@/lib/platform/feature';
import { hashToken } from '@/lib/platform/secret';
import { backlogsOf } from '@/lib/platform/tasks/backlog';
import { Refusal } from '@/lib/shared/errors';
import { features } from '../features';
import { answerOf, type Answer } from './answer';
import type { DatabaseWatch } from './database-watch';
import { builtRoutes } from './next-formats';
import { PHOTO_PATH } from './photos';
import type { Visit } from './visit';

export const METRICS_PATH = '/metrics';

const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 10];

export interface Metrics {
  countRequest(visit: Visit, status: number, ms: number): void;
  countLookup: (result: 'hit' | 'miss') => void;
  countSocket(socket: Duplex): void;
  answer(visit: Visit): Promise<Answer>;
}

/** This process's figures, for Prometheus. Those of the queues are the whole site's. */
export function createMetrics(token: string, watch: DatabaseWatch, root: string): Metrics {
  // Routes are few, and unlike paths hold nobody's name or token.
  const routes = [
    { page: METRICS_PATH, regex: /^\/metrics$/ },
    { page: '/photos/[id]/[file]', regex: PHOTO_PATH },
    ...builtRoutes(root),
  ];
  const register = new Registry();
  collectDefaultMetrics({ register });
  const named = (name: string, help: string, ...labelNames: string[]) => ({
    name: `rastro_${name}`,
    help,
    labelNames,
    registers: [register],
  });

  const requests = new Counter(
    named('http_requests_total', 'Requests answered', 'route', 'method', 'status'),
  );
  const latency = new Histogram({
    ...named('http_request_duration_seconds', 'Time until the answer was sent', 'route'),
    buckets: SECONDS,
  });
  const lookups = new Counter(
    named('page_cache_lookups_total', 'Public pages asked of the cache', 'result'),
  );
  const sockets = new Gauge(named('sockets', 'Open WebSockets'));
  const databaseUp = new Gauge(named('database_up', '1 while the database answers'));
  const waiting = new Gauge(named('queue_waiting', 'Work that is waiting', 'queue'));
  const age = new Gauge(named('queue_age_seconds', 'How long the oldest has waited', 'queue'));
  const failing = new Gauge(named('queue_failing', 'Tasks whose last attempt threw', 'queue'));
  for (const result of ['hit', 'miss']) lookups.inc({ result }, 0);

  /** The other figures matter most during an outage, so that must not fail the scrape. */
  async function measureQueues(): Promise<void> {
    const backlogs = await watch
      .unlessAway(() => backlogsOf(tasksOf(features)))
      .catch(() => undefined);
    databaseUp.set(backlogs ? 1 : 0);
    for (const gauge of [waiting, age, failing]) gauge.reset();
    for (const { name: queue, since, ...backlog } of backlogs ?? []) {
      waiting.set({ queue }, backlog.waiting);
      failing.set({ queue }, backlog.failing);
      age.set({ queue }, since ? (Date.now() - since.getTime()) / 1000 : 0);
    }
  }

  return {
    countRequest({ path, method }, status, ms) {
      const route = routes.find(({ regex }) => regex.test(path))?.page ?? 'other';
      requests.inc({ route, method, status });
      latency.observe({ route }, ms / 1000);
    },
    countLookup: (result) => lookups.inc({ result }),
    countSocket(socket) {
      sockets.inc();
      socket.once('close', () => sockets.dec());
    },
    async answer(visit) {
      // Hashes, so that the time which a comparison takes tells nothing of the token.
      const sent = bearerOf(visit.request.headers.authorization) ?? '';
      if (hashToken(sent) !== hashToken(token))
        throw new Refusal('UNAUTHORIZED', 'operator.errors.tokenRequired');
      await measureQueues();
      const headers = { 'content-type': register.contentType, 'cache-control': 'no-store' };
      return answerOf(200, headers, await register.metrics());
    },
  };
}
