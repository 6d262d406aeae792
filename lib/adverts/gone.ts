/** Set on the redirect to `/404` for a missing advert. It holds the slug, or a hyphen. */
export const GONE_COOKIE = 'gone';
