import type { Locale } from '@/lib/shared/locales';
import type { MessageKey } from '@/lib/shared/messages';
import { readPrice } from '@/lib/shared/money';
import { check, fieldsOf } from '@/lib/shared/parse';
import { advertInput } from '../schema';

/** The form for a new advert words the four main rules in its own way. */
const WORDING_ON_CREATE: Partial<Record<MessageKey, MessageKey>> = {
  'adverts.errors.nameRequired': 'adverts.create.nameRequired',
  'adverts.errors.descriptionRequired': 'adverts.create.descriptionRequired',
  'common.errors.priceInvalid': 'adverts.create.priceInvalid',
  'adverts.errors.tagRequired': 'adverts.create.tagRequired',
};

/** Rewrites the price as a plain number, read in the page's language, and runs the server's rules. */
export function checkAdvert(
  data: FormData,
  locale: Locale,
  mode: 'create' | 'update',
): { field: string; key: MessageKey }[] {
  const price = readPrice(data.get('price') as string, locale);
  if ('cents' in price) data.set('price', String(price.cents / 100));

  const { problems = [] } = check(advertInput, fieldsOf(data));
  const wording = mode === 'create' ? WORDING_ON_CREATE : {};
  return problems.map(({ field, key }) => ({ field, key: wording[key] ?? key }));
}
