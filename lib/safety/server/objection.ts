import { absoluteUrl, settings } from '@/lib/platform/settings';
import { translate } from '@/lib/platform/translate';
import type { Locale } from '@/lib/shared/locales';
import { paths } from '@/lib/shared/paths';

/** The ways of redress, which every decision must name. */
export function howToObject(locale: Locale): string {
  const email = settings().OPERATOR_EMAIL;
  const toOperator = email
    ? translate(locale, 'safety.mail.objectByMail', { email })
    : translate(locale, 'safety.mail.objectByPage', { url: absoluteUrl(paths.contact) });
  return `${toOperator} ${translate(locale, 'safety.mail.objectElsewhere')}`;
}
