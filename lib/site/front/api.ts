import type { RequestListener } from 'node:http';
import { answerOf, type Answer } from './answer';
import { API_METHODS, corsHeaders, isPreflight } from './cors';
import type { DatabaseWatch } from './database-watch';
import { nearestProblem, problem } from './problems';
import { record } from './recording';
import { trustedHeaders } from './request-headers';
import type { Visit } from './visit';

async function call(visit: Visit, handle: RequestListener, watch: DatabaseWatch): Promise<Answer> {
  const { request } = visit;
  if (!API_METHODS.includes(request.method ?? '')) return problem(visit, 405);
  if (isPreflight(visit)) return answerOf(204, {});

  request.headers = trustedHeaders(visit);
  request.url = visit.url;
  // Node leaves the body out, and this way its length is right.
  if (request.method === 'HEAD') request.method = 'GET';

  const answer = await watch.unlessAway(() => record(handle, request));
  if (!answer) return problem(visit, 503);
  const isJson = String(answer.headers['content-type']).includes('json');
  const isBareError = answer.status >= 400 && !isJson;
  return isBareError ? problem(visit, nearestProblem(answer.status)) : answer;
}

/** Whatever goes wrong with a call, its caller gets JSON that their origin may read. */
export async function answerCall(
  visit: Visit,
  handle: RequestListener,
  watch: DatabaseWatch,
): Promise<Answer> {
  const answer = await call(visit, handle, watch);
  answer.headers = {
    'cache-control': 'no-store',
    ...answer.headers,
    ...corsHeaders(visit),
    vary: 'Origin',
  };
  return answer;
}
