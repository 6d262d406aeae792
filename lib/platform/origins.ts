import { settings } from './settings';

function canonical(origin: string): string {
  return origin.replace(/^(https?:\/\/)(127\.0\.0\.1|\[::1\])(?=:|$)/, '$1localhost');
}

/** Whether a page at `origin` may act with a member's cookie. Loopback names count as one. */
export function isTrustedOrigin(origin: string | null | undefined): boolean {
  const { APP_URL, CORS_ORIGINS } = settings();
  return !!origin && [APP_URL, ...CORS_ORIGINS].map(canonical).includes(canonical(origin));
}
