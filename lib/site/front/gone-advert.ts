import { isHttps } from '@/lib/platform/settings';
import { paths } from '@/lib/shared/paths';
import { GONE_COOKIE } from '@/lib/adverts/gone';
import { answerOf, type Answer } from './answer';
import { redirectsTo } from './next-formats';
import type { Visit } from './visit';

const ADVERT_PAGE =
  /^\/(?:chat\/advert|adverts)\/[^/]+(?:\/(?!update$|delete$)([a-z0-9-]{0,100}))?/;
const KEPT_SECONDS = 60;

/**
 * Whatever is missing is sent to the one address `/404`, and a page cannot set a cookie. So this
 * tells that page whether it was an advert, and the slug that it had.
 */
export function notingGoneAdvert({ path, request }: Visit, answer: Answer): Answer {
  if (!redirectsTo(paths.notFound, answer, request.headers)) return answer;
  const advert = ADVERT_PAGE.exec(path);
  const cookie = [
    `${GONE_COOKIE}=${advert?.[1] || '-'}`,
    `Max-Age=${advert ? KEPT_SECONDS : 0}`,
    `Path=${paths.notFound}; HttpOnly; SameSite=Lax`,
    ...(isHttps() ? ['Secure'] : []),
  ].join('; ');
  const { status, headers, body } = answer;
  return answerOf(
    status,
    { ...headers, 'set-cookie': [headers['set-cookie'] ?? [], cookie].flat() },
    body,
  );
}
