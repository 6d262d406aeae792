'use client';

import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { formatMoney } from '@/lib/shared/money';
import type { Deal } from '../schema';
import { wordingOf } from '../wording';
import { useOtherName } from './parties';
import { StatusLine } from './status-line';
import { Times } from './when';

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
  if (step === 'lose') return <StatusLine deal={deal} />;

  return t.rich(`history.${wordingOf(step, state, priceCents === 0)}`, {
    name,
    who: by === deal.side ? 'you' : 'other',
    price: formatMoney(priceCents, locale),
    times: () => <Times times={times} />,
  });
}
