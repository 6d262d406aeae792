import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { getLocale } from 'next-intl/server';
import { absoluteUrl, settings } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import { OWN_HEADERS } from '@/lib/shared/headers';
import {
  LANGUAGE_KEY,
  LOCALES,
  REGIONAL_LOCALES,
  toLocale,
  type Locale,
} from '@/lib/shared/locales';
import type { MessageKey } from '@/lib/shared/messages';

interface PublicPage {
  title: string;
  description: string;
  /** With the query that tells it from its siblings, such as the page number. */
  path: string;
  image?: { url: string; width: number; height: number };
  index?: boolean;
}

function inLanguage(path: string, locale: Locale | undefined): string {
  const url = new URL(absoluteUrl(path));
  if (locale) url.searchParams.set(LANGUAGE_KEY, locale);
  return url.href;
}

export async function publicMetadata({
  title,
  description,
  path,
  image,
  index = true,
}: PublicPage): Promise<Metadata> {
  // An address that names its language is its own canonical, or `hreflang` would be ignored.
  const url = inLanguage(path, toLocale((await headers()).get(OWN_HEADERS.chosenLocale)));
  const languages = Object.fromEntries(LOCALES.map((locale) => [locale, inLanguage(path, locale)]));
  return {
    title,
    description,
    robots: index ? undefined : { index: false, follow: true },
    alternates: { canonical: url, languages: { ...languages, 'x-default': absoluteUrl(path) } },
    openGraph: {
      type: 'website',
      url,
      title,
      description,
      siteName: settings().SITE_NAME,
      locale: REGIONAL_LOCALES[await getLocale()].replace('-', '_'),
      images: [image ?? { url: absoluteUrl('/art/share.png'), width: 1200, height: 630 }],
    },
  };
}

export async function privateMetadata(titleKey: MessageKey): Promise<Metadata> {
  return { title: translate(await getLocale(), titleKey), robots: { index: false } };
}
