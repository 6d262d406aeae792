import { useLocale, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { formatMoney, fromCents } from '@/lib/shared/money';
import { callApi } from '@/lib/ui/api';
import { Notice } from '@/lib/ui/notice';
import { randomKey } from '@/lib/ui/random-key';
import { openingOffers, totalOf } from '../prices';
import type { Deal, Piece } from '../schema';
import styles from './deal.module.css';
import { PriceDialog } from './price-dialog';

export interface OfferDialogProps {
  pieces: Piece[];
  /** For the owner: the member who gets the offer. */
  to?: string;
  onSent: (deal: Deal) => void;
  /** Called as it opens and when an offer fails, for a caller whose `pieces` may be old. */
  refresh?: () => void;
  /** What `refresh` found. */
  news?: ReactNode;
  onClose: () => void;
}

/** Needs the `deals.offer` messages. */
export function OfferDialog(props: OfferDialogProps): ReactNode {
  const { pieces, to, onSent, refresh, news, onClose } = props;
  const locale = useLocale();
  const t = useTranslations('deals.offer');
  const [key] = useState(randomKey);
  const asking = totalOf(pieces);
  const isBudget = !to && pieces[0]?.type === 'buy';

  async function send(cents: number): Promise<void> {
    const price = fromCents(cents);
    const body = { advertIds: pieces.map(({ _id }) => _id), price, with: to };
    // With its terms in the key, a retry finds its deal, and another offer is not taken for one.
    const headers = { 'idempotency-key': `${key} ${price} ${body.advertIds.join()}` };
    try {
      onSent((await callApi('POST', '/api/deals', { body, headers })).deal);
    } catch (error) {
      refresh?.();
      throw error;
    }
  }

  return (
    <PriceDialog
      // A price typed for another total is not the one meant for this.
      key={asking}
      title={t(asking > 0 ? 'make' : 'ask')}
      submitLabel={t(asking > 0 ? 'send' : 'sendAsk')}
      suggested={openingOffers(asking, isBudget)}
      onTheTable={[asking]}
      onSend={send}
      onClose={onClose}
    >
      <p className={styles.names}>{pieces.map(({ name }) => name).join(' · ')}</p>
      {news}
      {isBudget && asking > 0 && <p>{t('budget', { price: formatMoney(asking, locale) })}</p>}
      {pieces.some(({ reserved }) => reserved) && <Notice>{t('backupNote')}</Notice>}
      <p className="small-print">{t('note')}</p>
    </PriceDialog>
  );
}
