import type { Advert } from '@/lib/adverts/schema';
import type { Locale } from '@/lib/shared/locales';
import { formatPrice } from '@/lib/shared/money';

/** An advert in one line: its page's title, and the text that goes with a shared link. */
export function headlineOf({ name, price }: Advert, locale: Locale): string {
  return `${name} · ${formatPrice(price, locale)}`;
}
