import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { fromCents } from '@/lib/shared/money';
import { callApi } from '@/lib/ui/api';
import { Notice } from '@/lib/ui/notice';
import { randomKey } from '@/lib/ui/random-key';
import { openingOffers, totalOf } from '../prices';
import type { Deal } from '../schema';
import styles from './deal.module.css';
import { PriceDialog } from './price-dialog';

/** What an offer needs to know of an advert. */
export interface OfferPiece {
  _id: string;
  name: string;
  priceCents: number;
  reserved: boolean;
}

export interface OfferDialogProps {
  pieces: OfferPiece[];
  /** For the owner: the member who gets the offer. */
  to?: string;
  onSent: (deal: Deal) => void;
  onClose: () => void;
}

/** Needs the `deals.offer` messages. */
export function OfferDialog({ pieces, to, onSent, onClose }: OfferDialogProps): ReactNode {
  const t = useTranslations('deals.offer');
  const [key] = useState(randomKey);
  const asking = totalOf(pieces);

  async function send(cents: number): Promise<void> {
    const price = fromCents(cents);
    const body = { advertIds: pieces.map(({ _id }) => _id), price, with: to };
    // With the price in the key, a retry finds its deal, and another price is not taken for one.
    const headers = { 'idempotency-key': `${key} ${price}` };
    onSent((await callApi('POST', '/api/deals', { body, headers })).deal);
  }

  return (
    <PriceDialog
      title={t(asking > 0 ? 'make' : 'ask')}
      submitLabel={t(asking > 0 ? 'send' : 'sendAsk')}
      suggested={openingOffers(asking)}
      onSend={send}
      onClose={onClose}
    >
      <p className={styles.names}>{pieces.map(({ name }) => name).join(' · ')}</p>
      {pieces.some(({ reserved }) => reserved) && <Notice>{t('backupNote')}</Notice>}
      <p className={styles.soft}>{t('note')}</p>
    </PriceDialog>
  );
}
