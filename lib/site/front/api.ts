import type { RequestListener } from 'node:http';
import { memberIdOf } from '@/lib/auth/server/known-logins';
import { unreadChatsCall } from '@/lib/chat/server/calls';
import { healthCall } from '@/lib/platform/health';
import { answerOf, type Answer } from './answer';
import { API_METHODS, corsHeaders, isPreflight } from './cors';
import type { DatabaseWatch } from './database-watch';
import type { DirectCall } from './direct-calls';
import { nearestProblem, problem, problemOf } from './problems';
import type { Queue } from './queue';
import { record } from './recording';
import { trustedHeaders } from './request-headers';
import { callerOf, hasTooManyParameters, type Visit } from './visit';

interface Parts {
  handle: RequestListener;
  direct: Map<string, DirectCall>;
  watch: DatabaseWatch;
  queue: Queue;
}

/** Reads wait their turn with the pages. Writes are throttled instead, and never wait. */
async function run(visit: Visit, { handle, direct, queue }: Parts): Promise<Answer> {
  const { request, path, url } = visit;
  const headers = trustedHeaders(visit);
  const throughNext = (): Promise<Answer> =>
    record(handle, Object.assign(request, { headers, url }));
  if (request.method !== 'GET') {
    return (await memberIdOf(headers)) ? queue.giveWayTo(throughNext) : throughNext();
  }

  const work = (): Promise<Answer> => direct.get(path)?.(url, headers) ?? throughNext();
  if (path === unreadChatsCall.path) return work();
  if (path === healthCall.path) return queue.giveWayTo(work);
  return queue.add(callerOf(visit, await memberIdOf(headers)), work).result;
}

async function call(visit: Visit, parts: Parts): Promise<Answer> {
  const { request } = visit;
  if (!API_METHODS.includes(request.method ?? '')) return problem(visit, 405);
  if (isPreflight(visit)) return answerOf(204, {});
  if (hasTooManyParameters(visit)) return problem(visit, 'tooManyParameters');
  // Node leaves the body out, and this way its length is right.
  if (request.method === 'HEAD') request.method = 'GET';

  const answer = await parts.watch.unlessAway(() => run(visit, parts));
  if (!answer) return problem(visit, 503);
  const isJson = String(answer.headers['content-type']).includes('json');
  const isBareError = answer.status >= 400 && !isJson;
  return isBareError ? problem(visit, nearestProblem(answer.status)) : answer;
}

/** Whatever goes wrong with a call, its caller gets JSON that their origin may read. */
export async function answerCall(visit: Visit, parts: Parts): Promise<Answer> {
  const answer = await call(visit, parts).catch((error: unknown) => problemOf(visit, error));
  answer.headers = {
    'cache-control': 'no-store',
    ...answer.headers,
    ...corsHeaders(visit),
    vary: 'Origin',
  };
  return answer;
}
