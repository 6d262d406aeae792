import { NextResponse, type NextRequest } from 'next/server';
import { detectLanguage } from '@/lib/platform/language';
import { isHttps } from '@/lib/platform/settings';
import { OWN_HEADERS } from '@/lib/shared/headers';
import { LANGUAGE_COOKIE_SECONDS, LANGUAGE_KEY, toLocale } from '@/lib/shared/locales';

export function middleware(request: NextRequest): NextResponse {
  const query = request.nextUrl.searchParams;
  const headers = new Headers(request.headers);
  const clues = {
    query,
    cookie: headers.get('cookie'),
    acceptLanguage: headers.get('accept-language'),
  };
  headers.set(OWN_HEADERS.locale, detectLanguage(clues));
  const chosen = toLocale(query.get(LANGUAGE_KEY));
  headers.set(OWN_HEADERS.chosenLocale, chosen ?? '');

  const response = NextResponse.next({ request: { headers } });
  // Only an explicit choice is stored from here. A guess would outrank the page's local storage.
  if (chosen) {
    response.cookies.set(LANGUAGE_KEY, chosen, {
      maxAge: LANGUAGE_COOKIE_SECONDS,
      sameSite: 'lax',
      secure: isHttps(),
    });
  }
  return response;
}

export const config = {
  runtime: 'nodejs',
  // Middleware cuts request bodies at 10 MB, so uploads must pass it by.
  matcher: '/((?!api/|_next/|photos/|art/).*)',
};
