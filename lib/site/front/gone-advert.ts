import { isHttps } from '@/lib/platform/settings';
import { paths } from '@/lib/shared/paths';
import { GONE_COOKIE } from '@/lib/adverts/gone';
import type { Answer } from './answer';
import { redirectsTo } from './next-formats';
import type { Visit } from './visit';

const ADVERT_PAGE =
  /^\/(?:chat\/advert|adverts)\/[^/]+(?:\/(?!update$|delete$)([a-z0-9-]{0,100}))?/;
const KEPT_SECONDS = 60;

/**
 * Every missing page redirects to `/404`, which needs to know whether it was an advert, and its
 * slug. Pages cannot set cookies, so the front does.
 */
export function withGoneAdvertCookie({ path, request }: Visit, answer: Answer): Answer {
  if (!redirectsTo(paths.notFound, answer, request.headers)) return answer;
  const advert = ADVERT_PAGE.exec(path);
  const cookie = [
    `${GONE_COOKIE}=${advert?.[1] || '-'}`,
    `Max-Age=${advert ? KEPT_SECONDS : 0}`,
    `Path=${paths.notFound}; HttpOnly; SameSite=Lax`,
    ...(isHttps() ? ['Secure'] : []),
  ].join('; ');
  const cookies = [answer.headers['set-cookie'] ?? [], cookie].flat();
  return { ...answer, headers: { ...answer.headers, 'set-cookie': cookies } };
}
