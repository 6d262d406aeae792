import type { RequestListener, ServerResponse } from 'node:http';
import { storeViews } from '@/lib/desk/server/views';
import { pollRevision } from '@/lib/platform/revision';
import type { RouteHandler } from '@/lib/web/route';
import { send, type Answer } from './answer';
import { answerCall } from './api';
import { watchDatabase, type DatabaseWatch } from './database-watch';
import { directCalls } from './direct-calls';
import { NEXT_OWN_PATH } from './next-formats';
import { createPageCache } from './page-cache';
import { createPages } from './pages';
import { createPhotos, PHOTO_PATH } from './photos';
import { problem, problemOf } from './problems';
import { createQueue, LIMITS, type Queue } from './queue';
import { createRender } from './render';
import { openRequestLog, type RequestLog } from './request-log';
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

/** What every request passes through on its way to Next. */
export function createFront(
  handle: RequestListener,
  {
    dev,
    direct = [],
    // In development a page may have to be compiled first.
    queue = createQueue(dev ? { ...LIMITS, workMs: 600_000 } : LIMITS),
    watch = watchDatabase(pollRevision),
    requestLog = openRequestLog(),
  }: FrontOptions,
): { listener: RequestListener; close(): Promise<void> } {
  const staticFile = dev ? undefined : loadStaticFiles(process.env.RASTRO_ROOT ?? process.cwd());
  const cache = dev ? undefined : createPageCache(queue);
  const answerPage = createPages({ render: createRender(handle, dev), watch, queue, cache });
  const answerPhoto = createPhotos(watch);
  const api = { handle, watch, queue, direct: directCalls(dev ? [] : direct) };

  function route(visit: Visit): Answer | Promise<Answer> {
    if (visit.isApi) return answerCall(visit, api);
    if (!isReading(visit)) return problem(visit, 405);
    if (PHOTO_PATH.test(visit.path)) return answerPhoto(visit);
    const file = staticFile?.(visit.path);
    if (file) return file;
    if (hasTooManyParameters(visit)) return problem(visit, 'tooManyParameters');
    return NEXT_OWN_PATH.test(visit.path) ? problem(visit, 404) : answerPage(visit);
  }

  /** Makes no promise for an answer that is at hand: Next's async hooks make each one dear. */
  function serve(visit: Visit, response: ServerResponse): void {
    const began = performance.now();
    const { method } = visit.request;
    const finish = (answer: Answer): void => {
      send(response, answer, visit.id);
      countView(visit, response.statusCode);
      requestLog.write(visit, method, response.statusCode, began);
    };
    const fail = (error: unknown): void => {
      if (response.headersSent) response.destroy();
      else
        problemOf(visit, error)
          .then(finish)
          .catch(() => response.destroy());
    };
    try {
      const answer = route(visit);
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
    close() {
      watch.stop();
      requestLog.close();
      return storeViews();
    },
  };
}
