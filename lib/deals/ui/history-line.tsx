'use client';

import { useLocale, useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { formatMoney } from '@/lib/shared/money';
import type { Deal } from '../schema';
import { useOtherName } from './parties';
import { When } from './when';

/** One step of a deal, worded in the reader's language. */
export function HistoryLine({
  deal,
  entry,
}: {
  deal: Deal;
  entry: Deal['history'][number];
}): ReactNode {
  const t = useTranslations('deals');
  const locale = useLocale();
  const name = useOtherName(deal);
  const { step, state, by, priceCents = deal.priceCents, times = [] } = entry;
  if (step === 'lose') return t(`status.${deal.reason ?? 'expired'}`, { name });

  const isAsking = step === 'open' && priceCents === 0;
  const isQueued = step === 'accept' && state === 'waiting';
  return t.rich(`history.${isAsking ? 'ask' : isQueued ? 'queue' : step}`, {
    name,
    who: by === deal.side ? 'you' : 'other',
    price: formatMoney(priceCents, locale),
    times: () =>
      times.map((time, index) => (
        <Fragment key={time}>
          {index > 0 && ' · '}
          <When at={time} />
        </Fragment>
      )),
  });
}
