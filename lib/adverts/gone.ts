/** Set on the way to `/404` when what is missing is an advert. It holds the slug, or a hyphen. */
export const GONE_COOKIE = 'gone';
