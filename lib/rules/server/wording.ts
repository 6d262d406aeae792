import { translate } from '@/lib/platform/translate';
import { LOCALES, type Locale } from '@/lib/shared/locales';
import type { MessageKey } from '@/lib/shared/messages';
import { APPROVAL, JOINING, VISIBILITY } from '@/lib/shared/policy';

/** By `rule value`. */
const LABELS = new Map<string, MessageKey>([
  ['units cm', 'rules.form.metric'],
  ['units in', 'rules.form.imperial'],
  ...LOCALES.map((one) => [`language ${one}`, `rules.form.languages.${one}`] as const),
  ...JOINING.map((one) => [`joining ${one}`, `joining.form.choices.${one}`] as const),
  ...VISIBILITY.map((one) => [`visibility ${one}`, `joining.form.choices.${one}`] as const),
  ...APPROVAL.map((one) => [`approval ${one}`, `moderators.form.choices.${one}`] as const),
]);

/** A logged value as the console's forms call it. */
export function valueInWords(rule: string, value: string, locale: Locale): string {
  const label = value ? LABELS.get(`${rule} ${value}`) : 'rules.none';
  return label ? translate(locale, label) : value;
}
