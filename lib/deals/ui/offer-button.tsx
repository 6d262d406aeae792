'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { paths } from '@/lib/shared/paths';
import { ButtonLink } from '@/lib/ui/button';
import { useReaderState } from '@/lib/ui/reader-state';
import { offerLabelOf } from '../prices';
import type { Piece } from '../schema';
import { OfferOpener } from './offer-opener';

/** For a member, on a shared page. It leads to their open deal if they have one. */
export function OfferButton({ piece }: { piece: Piece }): ReactNode {
  const t = useTranslations('deals.offer');
  const router = useRouter();
  const dealId = useReaderState('deal', piece._id);
  const [offerLabel, dealLabel] = [t(offerLabelOf(piece)), t('see')];
  // Each label reserves the other's width, so nothing moves when the reader's state arrives.
  const label = (shown: string, other: string): ReactNode => (
    <span data-other={other}>{shown}</span>
  );

  if (dealId)
    return <ButtonLink href={paths.deal(dealId)}>{label(dealLabel, offerLabel)}</ButtonLink>;
  return (
    <OfferOpener pieces={[piece]} onSent={() => router.push(paths.advertChat(piece._id))}>
      {label(offerLabel, dealLabel)}
    </OfferOpener>
  );
}
