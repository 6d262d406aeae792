import { headers } from 'next/headers';
import { getRequestConfig } from 'next-intl/server';
import { catalogues } from '@/lib/platform/translate';
import { OWN_HEADERS } from '@/lib/shared/headers';
import { FALLBACK_LOCALE, toLocale } from '@/lib/shared/locales';

export default getRequestConfig(async () => {
  const locale = toLocale((await headers()).get(OWN_HEADERS.locale)) ?? FALLBACK_LOCALE;
  return { locale, messages: catalogues[locale], timeZone: 'Europe/Madrid' };
});
