'use client';

import { useLocale, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { formatMoney } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { Button } from '@/lib/ui/button';
import { MAX_ADVERTS } from '../limits';
import { totalOf } from '../prices';
import type { Deal } from '../schema';
import styles from './bundle.module.css';
import { OfferOpener } from './offer-opener';
import { useTicked, type TickedPiece } from './ticked';

/** Sits on a card's picture. Needs the `deals.bundle` messages. */
export function PieceTick({ ownerId, piece }: { ownerId: string; piece: TickedPiece }): ReactNode {
  const t = useTranslations('deals.bundle');
  const [ticked, setTicked] = useTicked(ownerId);
  const others = ticked.filter(({ _id }) => _id !== piece._id);
  const isTicked = others.length < ticked.length;
  return (
    <label className={styles.tick}>
      <input
        type="checkbox"
        aria-label={t('tick', { name: piece.name })}
        checked={isTicked}
        disabled={others.length >= MAX_ADVERTS || others.some(({ type }) => type !== piece.type)}
        onChange={() => setTicked(isTicked ? others : [...others, piece])}
      />
    </label>
  );
}

/** Floats over the page while something is ticked. Needs `deals.bundle` and `deals.offer`. */
export function BundleBar({ ownerId }: { ownerId: string }): ReactNode {
  const t = useTranslations('deals.bundle');
  const locale = useLocale();
  const router = useRouter();
  const [ticked, setTicked] = useTicked(ownerId);
  if (ticked.length === 0) return null;

  function show({ _id }: Deal): void {
    router.push(paths.deal(_id));
    setTicked([]);
  }

  return (
    <section className={styles.bar} aria-label={t('label')}>
      <p role="status">
        {t('total', { count: ticked.length, price: formatMoney(totalOf(ticked), locale) })}
      </p>
      <Button variant="quiet" onClick={() => setTicked([])}>
        {t('clear')}
      </Button>
      <OfferOpener pieces={ticked} onSent={show}>
        {t('offer')}
      </OfferOpener>
    </section>
  );
}
