import { translate } from '@/lib/platform/translate';
import type { Locale } from '@/lib/shared/locales';
import { formatMoney } from '@/lib/shared/money';
import { usernamesOf } from '@/lib/users/server/queries';
import type { StoredNotification } from './model';

export type Worded = StoredNotification & { text: string };

/** Adds each one's sentence, with its actor's current name. */
export async function worded(stored: StoredNotification[], locale: Locale): Promise<Worded[]> {
  const names = await usernamesOf(stored.flatMap(({ actorId }) => actorId?.toString() ?? []));
  return stored.map((notification) => {
    const { key, values, prices = {} } = notification.sentence;
    const written = Object.entries(prices).map(
      ([name, cents]) => [name, formatMoney(cents, locale)] as const,
    );
    const actor = names.get(String(notification.actorId)) ?? '';
    const text = translate(locale, key, { actor, ...values, ...Object.fromEntries(written) });
    return { ...notification, text };
  });
}
