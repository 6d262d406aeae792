'use client';

import { useLocale } from 'next-intl';
import { useEffect } from 'react';
import { isCrawler } from '@/lib/shared/crawlers';
import { LANGUAGE_COOKIE_SECONDS, LANGUAGE_KEY, toLocale, type Locale } from '@/lib/shared/locales';
import { callApi } from '@/lib/ui/api';
import { useReader } from '@/lib/ui/reader-state';
import { recall, remember } from '@/lib/ui/storage';

function languageInCookie(): Locale | undefined {
  return toLocale(new RegExp(`(?:^|; )${LANGUAGE_KEY}=([^;]*)`).exec(document.cookie)?.[1]);
}

/** Removes `?lng=` once the cookie is set, so Back or a shared link does not force that language. */
function dropLanguageFromAddress(): void {
  const address = new URL(location.href);
  // To a search engine it is the address of the translated page.
  if (isCrawler(navigator.userAgent)) return;
  if (!address.searchParams.has(LANGUAGE_KEY) || !languageInCookie()) return;
  address.searchParams.delete(LANGUAGE_KEY);
  history.replaceState(null, '', address);
}

/** Remembers the language, and applies the one in local storage, which the server cannot read. */
export function RememberLanguage({ isMember }: { isMember: boolean }): null {
  const shown = useLocale();
  const memberLanguage = useReader(isMember)?.language;

  useEffect(() => {
    const wanted =
      toLocale(new URLSearchParams(location.search).get(LANGUAGE_KEY)) ??
      languageInCookie() ??
      toLocale(recall('localStorage', LANGUAGE_KEY)) ??
      shown;
    const hadCookie = !!languageInCookie();
    const secure = location.protocol === 'https:' ? '; secure' : '';
    document.cookie = `${LANGUAGE_KEY}=${wanted}; path=/; max-age=${LANGUAGE_COOKIE_SECONDS}; samesite=lax${secure}`;
    remember('localStorage', LANGUAGE_KEY, wanted);

    // Only when the cookie is new and has stuck, or the reload would never end.
    if (wanted !== shown && !hadCookie && languageInCookie()) location.reload();
    // Mail is written in the language that the member last read the site in.
    else if (memberLanguage && memberLanguage !== wanted) {
      callApi('PUT', '/api/users/me', { body: { language: wanted } }).catch(console.error);
    }
  }, [shown, memberLanguage]);

  useEffect(() => {
    // After the router has begun to follow the history.
    const timer = setTimeout(dropLanguageFromAddress);
    // The back button may bring a whole page out of memory, in the language that it had then.
    const onShow = ({ persisted }: PageTransitionEvent): void => {
      if (persisted && (languageInCookie() ?? shown) !== shown) location.reload();
    };
    addEventListener('pageshow', onShow);
    return () => {
      clearTimeout(timer);
      removeEventListener('pageshow', onShow);
    };
  }, [shown]);

  return null;
}
