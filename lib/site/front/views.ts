import { memberIdOf } from '@/lib/auth/server/known-logins';
import { tokenOf } from '@/lib/auth/server/tokens';
import { noteView } from '@/lib/desk/server/views';
import { isCrawler } from '@/lib/shared/crawlers';
import type { Visit } from './visit';

const ADVERT_PAGE = /^\/adverts\/([\da-f]{24})\/(?!update$|delete$)[^/]+$/;

/** Counted here, in memory, because a cached page runs no code of its own. */
export function countView({ path, request: { method, headers } }: Visit, status: number): void {
  const advertId =
    method === 'GET' && (status === 200 || status === 304) && ADVERT_PAGE.exec(path)?.[1];
  if (!advertId || isCrawler(headers['user-agent'])) return;
  if (!tokenOf(headers)) return noteView(advertId);
  memberIdOf(headers).then(
    (memberId) => noteView(advertId, memberId),
    () => undefined,
  );
}
