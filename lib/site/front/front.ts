import type { RequestListener, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { storeViews } from '@/lib/desk/server/views';
import { settings } from '@/lib/platform/settings';
import { nextHeartbeat } from '@/lib/platform/signals/receive';
import type { RouteHandler } from '@/lib/web/route';
import { send, type Answer } from './answer';
import { answerCall } from './api';
import { gate, isForConsole } from './console-gate';
import { watchDatabase, type DatabaseWatch } from './database-watch';
import { directCalls } from './direct-calls';
import { createMetrics, METRICS_PATH } from './metrics';
import { NEXT_OWN_PATH } from './next-formats';
import { createPageCache } from './page-cache';
import { createPages } from './pages';
import { createPhotos, PHOTO_PATH } from './photos';
import { problem, problemOf } from './problems';
import { createQueue, LIMITS, type Queue } from './queue';
import { createRender } from './render';
import { openRequestLog, type RequestLog } from './request-log';
import { createRouteNames } from './route-names';
import { loadStaticFiles } from './static-files';
import { countView } from './views';
import { hasTooManyParameters, isReading, readVisit, type Visit } from './visit';

interface FrontOptions {
  dev: boolean;
  /** Handlers that are asked for so often that they are run from here, without Next. */
  direct?: RouteHandler[];
  queue?: Queue;
  watch?: DatabaseWatch;
  requestLog?: RequestLog;
}

interface Front {
  listener: RequestListener;
  /** Only watches a connection that others take over. */
  onUpgrade: (request: unknown, socket: Duplex) => void;
  close(): Promise<void>;
}

/** What every request passes through on its way to Next. */
export function createFront(
  handle: RequestListener,
  {
    dev,
    direct = [],
    // In development a page may have to be compiled first.
    queue = createQueue(dev ? { ...LIMITS, workMs: 600_000 } : LIMITS),
    watch = watchDatabase(nextHeartbeat),
    requestLog = openRequestLog(),
  }: FrontOptions,
): Front {
  const root = process.env.RASTRO_ROOT ?? process.cwd();
  const { METRICS_TOKEN } = settings();
  const metrics = METRICS_TOKEN ? createMetrics(METRICS_TOKEN, watch) : undefined;
  const staticFile = dev ? undefined : loadStaticFiles(root);
  const routeOf = createRouteNames(root, (path) => !!staticFile?.(path));
  const cache = dev ? undefined : createPageCache(queue, { onLookup: metrics?.countLookup });
  const answerPage = createPages({ render: createRender(handle, dev), watch, queue, cache });
  const answerPhoto = createPhotos(watch);
  const api = { handle, watch, queue, direct: directCalls(dev ? [] : direct) };

  function route(visit: Visit): Answer | Promise<Answer> {
    if (visit.isApi) return answerCall(visit, api);
    if (!isReading(visit)) return problem(visit, 405);
    if (PHOTO_PATH.test(visit.path)) return answerPhoto(visit);
    if (metrics && visit.path === METRICS_PATH) return metrics.answer(visit);
    const file = staticFile?.(visit.path);
    if (file) return file;
    if (hasTooManyParameters(visit)) return problem(visit, 'tooManyParameters');
    return NEXT_OWN_PATH.test(visit.path) ? problem(visit, 404) : answerPage(visit);
  }

  async function routeConsole(visit: Visit): Promise<Answer> {
    const admitted = await watch.unlessAway(() => gate(visit));
    return admitted ? route(admitted) : problem(visit, 503);
  }

  /** Makes no promise for an answer that is at hand: Next's async hooks make each one dear. */
  function serve(visit: Visit, response: ServerResponse): void {
    const began = performance.now();
    const { method } = visit.request;
    const finish = (answer: Answer): void => {
      send(response, answer, visit.id);
      countView(visit, response.statusCode);
      requestLog.write(visit, method, response.statusCode, began);
      metrics?.countRequest(routeOf(visit.path), method, response.statusCode, began);
    };
    const fail = (error: unknown): void => {
      if (response.headersSent) response.destroy();
      else
        problemOf(visit, error)
          .then(finish)
          .catch(() => response.destroy());
    };
    try {
      const answer = isForConsole(visit) ? routeConsole(visit) : route(visit);
      if (answer instanceof Promise) answer.then(finish).catch(fail);
      else finish(answer);
    } catch (error) {
      fail(error);
    }
  }

  return {
    listener(request, response) {
      if (dev && NEXT_OWN_PATH.test(request.url ?? '')) handle(request, response);
      else serve(readVisit(request), response);
    },
    onUpgrade: (_request, socket) => metrics?.countSocket(socket),
    close() {
      watch.stop();
      requestLog.close();
      return storeViews();
    },
  };
}
