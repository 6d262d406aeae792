import { useFormatter, useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Advert } from '@/lib/adverts/schema';
import { wishesIn } from '@/lib/search/text/wishes';
import { formatMoney } from '@/lib/shared/money';
import { Notice } from '@/lib/ui/notice';

/** Tells the owner of a Wanted advert how its name was understood. */
export function LookedFor({ wanted }: { wanted: Advert }): ReactNode {
  const t = useTranslations('alerts.matches');
  const format = useFormatter();
  const locale = useLocale();
  const wishes = wishesIn(wanted.name).map((name) => t('wish', { name }));
  if (wishes.length === 0) return <Notice>{t('noWish')}</Notice>;
  const things = format.list(wishes, { type: 'disjunction' });
  return <p>{t('lookedFor', { things, price: formatMoney(wanted.priceCents, locale) })}</p>;
}
