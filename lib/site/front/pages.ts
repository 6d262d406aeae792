import type { IncomingHttpHeaders } from 'node:http';
import { loginCookieName } from '@/lib/auth/server/tokens';
import { OWN_HEADERS } from '@/lib/shared/headers';
import type { Locale } from '@/lib/shared/locales';
import { paths } from '@/lib/shared/paths';
import type { Answer } from './answer';
import type { DatabaseWatch } from './database-watch';
import type { PageCache } from './page-cache';
import { problem } from './problems';
import type { Render } from './render';
import { isRouterRequest, ROUTER_HEADERS, trustedHeaders } from './request-headers';
import { toSharedPage } from './shared-page';
import { holdsToken, languageOf, type Visit } from './visit';

const { home, adverts, about, contact, privacy, safety } = paths;
const PUBLIC_PATHS = new Set<string>([home, adverts, about, contact, privacy, safety]);
const PUBLIC_PATTERN =
  /^\/(adverts\/[\da-f]{24}(\/(?!update$|delete$)[^/]+)?|users\/[^/]+|robots\.txt|sitemap[\w/-]*\.xml)$/;
const PAGE_TYPES = /^text\/(html|x-component)/;

function isSameForEveryone({ path, request: { headers } }: Visit): boolean {
  const mayBeMember = 'authorization' in headers || headers.cookie?.includes(loginCookieName());
  return !mayBeMember && (PUBLIC_PATHS.has(path) || PUBLIC_PATTERN.test(path));
}

/** A shared render is told nothing about its caller that is not in its key. */
function anonymousHeaders(visit: Visit, locale: Locale): IncomingHttpHeaders {
  const kept = ['host', OWN_HEADERS.requestId, ...ROUTER_HEADERS];
  const headers = Object.entries(trustedHeaders(visit)).filter(([name]) => kept.includes(name));
  return { ...Object.fromEntries(headers), 'accept-language': locale, 'x-forwarded-for': '' };
}

function keyOf(visit: Visit, locale: Locale): string {
  const key = `${locale} ${visit.url}`;
  if (!isRouterRequest(visit)) return key;
  return `${key} ${JSON.stringify(ROUTER_HEADERS.map((name) => visit.request.headers[name]))}`;
}

interface Parts {
  render: Render;
  watch: DatabaseWatch;
  cache: PageCache | undefined;
}

export function createPages({
  render,
  watch,
  cache,
}: Parts): (visit: Visit) => Answer | Promise<Answer> {
  async function renderOwn(visit: Visit): Promise<Answer> {
    const { answer } = await render(visit.url, trustedHeaders(visit));
    const { headers } = answer;
    if (PAGE_TYPES.test(String(headers['content-type']))) headers['cache-control'] = 'no-store';
    // Not `no-referrer`, under which a form's `Origin` is "null".
    if (holdsToken(visit.path)) headers['referrer-policy'] = 'strict-origin';
    return answer;
  }

  async function find(visit: Visit): Promise<Answer> {
    if (!cache || !isSameForEveryone(visit)) return renderOwn(visit);
    if (!watch.isConfirmed()) await watch.nextPoll();
    if (!watch.isConfirmed()) return renderOwn(visit);

    const locale = languageOf(visit);
    return cache.getOrRender(keyOf(visit, locale), async () => {
      const { answer, nonce } = await render(visit.url, anonymousHeaders(visit, locale));
      return toSharedPage(answer, nonce);
    });
  }

  async function answerPage(visit: Visit): Promise<Answer> {
    const answer = await find(visit);
    if (answer.status < 500) return answer;
    // If this was the first sign of an outage, no poll comes and the reader gets the 503.
    await watch.nextPoll();
    // A page's own errors reach the router inside a 200, so Next choked on the caller's headers.
    return isRouterRequest(visit) ? problem(visit, 400) : answer;
  }

  function kept(visit: Visit): Answer | undefined {
    const mayUseCache = watch.isConfirmed() && isSameForEveryone(visit);
    return mayUseCache ? cache?.get(keyOf(visit, languageOf(visit))) : undefined;
  }

  return (visit) =>
    kept(visit) ??
    watch.unlessAway(() => answerPage(visit)).then((answer) => answer ?? problem(visit, 503));
}
