import { ownLoginIn } from '@/lib/auth/server/acting';
import { holderOf } from '@/lib/auth/server/logins';
import { consoleLoginOf } from '@/lib/console/server/access';
import { policy } from '@/lib/platform/rules';
import { confirmationRequired, loginRequired } from '@/lib/shared/errors';
import { paths } from '@/lib/shared/paths';
import type { Answer } from './answer';
import { isRouterRequest } from './next-formats';
import { isPathOpenTo } from './open-paths';
import type { Visit } from './visit';

// Tells only how to refuse: nobody reads a dialog in place of a picture or a feed.
const FILE = /\.(atom|xml|webp|jpg|png)$/;

export const isMembersOnly = (): boolean => policy().visibility === 'members';

/**
 * The one place that decides who sees a members-only site, ahead of every cache and route. What is
 * not listed in open-paths.ts is refused, or if it is a page, swapped for the dialog.
 */
export async function keepToMembers(visit: Visit): Promise<Visit> {
  const { path, request } = visit;
  if (!isMembersOnly() || isPathOpenTo('visitors', path)) return visit;

  const { headers } = request;
  const holder = await holderOf(headers);
  if (holder && (!holder.mustConfirm || isPathOpenTo('unconfirmed', path)))
    return { ...visit, holder };
  // A helper whose login of a shop has ended is still a member.
  if (!holder && (await ownLoginIn(headers.cookie))) return visit;
  if (isPathOpenTo('console', path) && (await consoleLoginOf(headers.cookie))) return visit;

  // The router, once refused, loads the address as a page, which drops what it held for a member.
  if (visit.isApi || FILE.test(path) || isRouterRequest(headers))
    throw holder ? confirmationRequired() : loginRequired();
  return { ...visit, path: paths.restricted, url: paths.restricted + visit.url.slice(path.length) };
}

/** A browser may keep what it could before, and a cache on the way nothing. */
export function keptPrivate(answer: Answer): Answer {
  if (!isMembersOnly()) return answer;
  const rest = String(answer.headers['cache-control'] ?? 'no-cache')
    .split(/\s*,\s*/)
    .filter((directive) => !/^(public|private|s-maxage)/.test(directive));
  const headers = { ...answer.headers, 'cache-control': ['private', ...rest].join(', ') };
  return { ...answer, headers };
}
