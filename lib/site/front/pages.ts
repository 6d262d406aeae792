import { memberIdOf } from '@/lib/auth/server/known-logins';
import type { SharedCopy } from '@/lib/platform/shared-copies';
import { areSignalsCurrent } from '@/lib/platform/signals/cache';
import type { Answer } from './answer';
import type { DatabaseWatch } from './database-watch';
import { notingGoneAdvert } from './gone-advert';
import { isRouterRequest, PAGE_TYPE, ROUTER_HEADERS } from './next-formats';
import type { PageCache, SharedPage } from './page-cache';
import { problem } from './problems';
import { isPublic } from './public-paths';
import type { Queue } from './queue';
import type { Render } from './render';
import { anonymousHeaders, trustedHeaders } from './request-headers';
import { toSharedPage } from './shared-page';
import { callerOf, holdsToken, languageOf, mayBeMember, type Visit } from './visit';

function keyOf(visit: Visit, forMembers: boolean): string {
  const { headers } = visit.request;
  const key = `${forMembers ? 'members' : 'visitors'} ${languageOf(visit)} ${visit.url}`;
  if (!isRouterRequest(headers)) return key;
  return `${key} ${JSON.stringify(ROUTER_HEADERS.map((name) => headers[name]))}`;
}

async function isException(memberId: string, { exceptions }: SharedPage): Promise<boolean> {
  for (const test of exceptions) if (await test(memberId)) return true;
  return false;
}

interface Parts {
  render: Render;
  watch: DatabaseWatch;
  queue: Queue;
  cache: PageCache | undefined;
}

export function createPages({
  render,
  watch,
  queue,
  cache,
}: Parts): (visit: Visit) => Answer | Promise<Answer> {
  async function renderOwn(visit: Visit): Promise<Answer> {
    const { answer } = await render(visit.url, trustedHeaders(visit));
    const { headers } = answer;
    if (PAGE_TYPE.test(String(headers['content-type']))) headers['cache-control'] = 'no-store';
    // Not `no-referrer`, under which a form's `Origin` is "null".
    if (holdsToken(visit.path)) headers['referrer-policy'] = 'strict-origin';
    return answer;
  }

  async function renderShared(visit: Visit, forMembers: boolean): Promise<SharedPage> {
    const copy: SharedCopy = { forMembers, subjects: new Set(), exceptions: [] };
    const { answer, nonce } = await render(visit.url, anonymousHeaders(visit), copy);
    const shared = toSharedPage(answer, nonce);
    // Or the Back button would bring a member's hearts back after they have logged out.
    if (forMembers) shared.headers['cache-control'] = 'no-store';
    return { ...copy, answer: shared };
  }

  async function find(visit: Visit): Promise<Answer> {
    const memberId = await memberIdOf(visit.request.headers);
    const caller = callerOf(visit, memberId);
    const own = (): Promise<Answer> => queue.add(caller, () => renderOwn(visit)).result;
    if (!cache || !isPublic(visit.path)) return own();
    if (!areSignalsCurrent()) await watch.nextHeartbeat();
    if (!areSignalsCurrent()) return own();

    const page = await cache.getOrRender(keyOf(visit, caller.isMember), caller, () =>
      renderShared(visit, caller.isMember),
    );
    return memberId && (await isException(memberId, page)) ? own() : page.answer;
  }

  async function answerPage(visit: Visit): Promise<Answer> {
    const answer = await find(visit);
    if (answer.status < 500) return notingGoneAdvert(visit, answer);
    // If this was the first sign of an outage, no heartbeat comes and the reader gets the 503.
    await watch.nextHeartbeat();
    if (watch.wasSilentLately()) return problem(visit, 503);
    // A page's own errors reach the router inside a 200, so Next choked on the caller's headers.
    return isRouterRequest(visit.request.headers) ? problem(visit, 400) : answer;
  }

  function keptForVisitor(visit: Visit): Answer | undefined {
    return mayBeMember(visit) ? undefined : cache?.get(keyOf(visit, false))?.answer;
  }

  return (visit) =>
    keptForVisitor(visit) ??
    watch.unlessAway(() => answerPage(visit)).then((answer) => answer ?? problem(visit, 503));
}
