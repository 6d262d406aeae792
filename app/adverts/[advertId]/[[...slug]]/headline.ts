import type { Advert } from '@/lib/adverts/schema';
import { absoluteUrl } from '@/lib/platform/settings';
import type { Locale } from '@/lib/shared/locales';
import { formatAskingPrice } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';

/** An advert in one line, which is its page's title. */
export function headlineOf(advert: Advert, locale: Locale): string {
  return `${advert.name} · ${formatAskingPrice(advert, locale)}`;
}

export function linkToShare(advert: Advert, locale: Locale): { url: string; text: string } {
  return { url: absoluteUrl(paths.advert(advert)), text: headlineOf(advert, locale) };
}
