import { parse as parseCookies } from 'cookie';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import { FALLBACK_LOCALE, LANGUAGE_KEY, toLocale, type Locale } from '@/lib/shared/locales';

export interface LanguageClues {
  query: URLSearchParams;
  cookie?: string | null;
  acceptLanguage?: string | null;
}

/** Browsers send few different headers, and reading one is much of what a cached page costs. */
const browserLanguages = new LRUCache<string, Locale | 'neither'>({
  max: 200,
  memoMethod: (header) =>
    new Negotiator({ headers: { 'accept-language': header } })
      .languages()
      .map(toLocale)
      .find(Boolean) ?? 'neither',
});

/** Query string, cookie, browser. Local storage ranks third, but only the page can read it. */
export function detectLanguage(
  { query, cookie, acceptLanguage }: LanguageClues,
  fallback = FALLBACK_LOCALE,
): Locale {
  return (
    toLocale(query.get(LANGUAGE_KEY)) ??
    toLocale(parseCookies(cookie ?? '')[LANGUAGE_KEY]) ??
    toLocale(browserLanguages.memo(acceptLanguage ?? '')) ??
    fallback
  );
}
