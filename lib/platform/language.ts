import { parse as parseCookies } from 'cookie';
import Negotiator from 'negotiator';
import { FALLBACK_LOCALE, LANGUAGE_KEY, toLocale, type Locale } from '@/lib/shared/locales';

export interface LanguageClues {
  query: URLSearchParams;
  cookie?: string | null;
  acceptLanguage?: string | null;
}

/** Query string, cookie, browser. Local storage ranks third, but only the page can read it. */
export function detectLanguage({ query, cookie, acceptLanguage }: LanguageClues): Locale {
  return (
    toLocale(query.get(LANGUAGE_KEY)) ??
    toLocale(parseCookies(cookie ?? '')[LANGUAGE_KEY]) ??
    new Negotiator({ headers: { 'accept-language': acceptLanguage ?? '' } })
      .languages()
      .map(toLocale)
      .find(Boolean) ??
    FALLBACK_LOCALE
  );
}
