'use client';

import { useLocale, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { formatPriceOrFree } from '@/lib/shared/money';
import { paths } from '@/lib/shared/paths';
import { Button } from '@/lib/ui/button';
import { Notice } from '@/lib/ui/notice';
import { MAX_ADVERTS } from '../limits';
import { totalOf } from '../prices';
import type { Deal, Piece } from '../schema';
import styles from './bundle.module.css';
import { OfferOpener } from './offer-opener';
import { refreshTicked, setTicked, useTicked, type TickNews } from './ticked';

/** Sits on a card's picture. Needs the `deals.bundle` messages. */
export function PieceTick({ ownerId, piece }: { ownerId: string; piece: Piece }): ReactNode {
  const t = useTranslations('deals.bundle');
  const ticked = useTicked(ownerId);
  const others = ticked.filter(({ _id }) => _id !== piece._id);
  const isTicked = others.length < ticked.length;
  return (
    <label className={styles.tick}>
      <input
        type="checkbox"
        aria-label={t('tick', { name: piece.name })}
        checked={isTicked}
        disabled={others.length >= MAX_ADVERTS || others.some(({ type }) => type !== piece.type)}
        onChange={() => setTicked(ownerId, isTicked ? others : [...others, piece])}
      />
    </label>
  );
}

/** Floats over the page while something is ticked. Needs `deals.bundle` and `deals.offer`. */
export function BundleBar({ ownerId }: { ownerId: string }): ReactNode {
  const t = useTranslations('deals.bundle');
  const locale = useLocale();
  const router = useRouter();
  const ticked = useTicked(ownerId);
  const [news, setNews] = useState<TickNews>();
  const refresh = useCallback(() => {
    refreshTicked(ownerId).then((found) => found && setNews(found), console.warn);
  }, [ownerId]);
  useEffect(refresh, [refresh]);
  if (ticked.length === 0 && !news) return null;

  function clear(): void {
    setTicked(ownerId, []);
    setNews(undefined);
  }

  function show({ _id }: Deal): void {
    router.push(paths.deal(_id));
    clear();
  }

  const notice = news && (
    <Notice onClose={() => setNews(undefined)}>
      {news.gone.length > 0 && (
        <p>{t('gone', { names: news.gone.map(({ name }) => name).join(' · ') })}</p>
      )}
      {news.repriced.map(({ _id, name, priceCents }) => (
        <p key={_id}>{t('repriced', { name, price: formatPriceOrFree(priceCents, locale) })}</p>
      ))}
    </Notice>
  );
  return (
    <section className={styles.bar} aria-label={t('label')}>
      {notice}
      {ticked.length > 0 && (
        <div className={styles.total}>
          <p role="status">
            {t('total', {
              count: ticked.length,
              price: formatPriceOrFree(totalOf(ticked), locale),
            })}
          </p>
          <Button variant="quiet" onClick={clear}>
            {t('clear')}
          </Button>
          <OfferOpener pieces={ticked} onSent={show} refresh={refresh} news={notice}>
            {t('offer')}
          </OfferOpener>
        </div>
      )}
    </section>
  );
}
