import type { IncomingHttpHeaders } from 'node:http';
import { settings } from '@/lib/platform/settings';
import type { RouteHandler } from '@/lib/web/route';
import { answerOf, type Answer } from './answer';

export type DirectCall = (url: string, headers: IncomingHttpHeaders) => Promise<Answer>;

/** Runs route handlers without Next, by path. They must be GETs with no parameter in the path. */
export function directCalls(routes: RouteHandler[]): Map<string, DirectCall> {
  const run =
    (route: RouteHandler): DirectCall =>
    async (url, given) => {
      const headers = Object.entries(given).map(([name, value]): [string, string] => [
        name,
        String(value),
      ]);
      const request = new Request(settings().APP_URL + url, { headers });
      const response = await route(request, { params: Promise.resolve({}) });
      const body = Buffer.from(await response.arrayBuffer());
      return answerOf(response.status, Object.fromEntries(response.headers), body);
    };
  return new Map(routes.map((route) => [route.call.path, run(route)]));
}
